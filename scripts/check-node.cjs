// Exits with status 1 under a Node that is too old for the tools in package-lock.json.
const [major, minor] = process.versions.node.split(".").map(Number);
const fits = major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
process.exit(fits ? 0 : 1);
