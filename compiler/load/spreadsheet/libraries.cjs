// Most rulesets have no spreadsheet, and these take some milliseconds to start. Only `require` can
// put that off without making `compile` asynchronous.
exports.csvLibrary = () => require("papaparse");
exports.zipLibrary = () => require("fflate/browser");
exports.xmlLibrary = () => require("@rgrove/parse-xml");
