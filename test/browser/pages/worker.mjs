import * as gridblast from "../../../dist/gridblast.min.js";
import { smoke } from "../../support/smoke.mjs";

postMessage(smoke(gridblast));
