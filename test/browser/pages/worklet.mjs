import * as gridblast from "../../../dist/gridblast.min.js";
import { smoke } from "../../support/smoke.mjs";

class Smoke extends AudioWorkletProcessor {
  constructor() {
    super();
    this.port.postMessage(smoke(gridblast));
  }

  process() {
    return false;
  }
}

registerProcessor("smoke", Smoke);
