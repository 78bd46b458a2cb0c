import type { Kernel } from "../../runtime/kernel";
import { decodeDriver, encodeDriver } from "./driver";
import { decodeRows, encodeRows } from "./plain";

export const DECODE_ROWS: Kernel<typeof decodeRows> = { plain: decodeRows, driver: decodeDriver };
export const ENCODE_ROWS: Kernel<typeof encodeRows> = { plain: encodeRows, driver: encodeDriver };
