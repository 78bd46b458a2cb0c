import * as gridblast from "../../dist/index.js";
import { smoke } from "../support/smoke.mjs";

console.log(JSON.stringify(smoke(gridblast)));
