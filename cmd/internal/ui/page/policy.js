import { loadFiles } from "./editor.js";
import { loadRules } from "./rules.js";
import { loadTrust } from "./trust.js";

export const showPolicy = () => Promise.all([loadFiles(), loadRules(), loadTrust()]);

addEventListener("policychange", showPolicy);
