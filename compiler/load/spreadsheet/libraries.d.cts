export function csvLibrary(): typeof import("papaparse");
export function zipLibrary(): typeof import("fflate/browser");
export function xmlLibrary(): typeof import("@rgrove/parse-xml");
