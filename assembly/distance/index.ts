export { sweepRows } from "./columns";
export { measureRows } from "./rows";
