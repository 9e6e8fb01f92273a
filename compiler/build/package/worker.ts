import { serve } from "../thread.js";
import { runtimeFiles } from "./runtime.js";
import { packageCode, type PackageJob } from "./typescript.js";

const runtime = runtimeFiles();

serve(async (job: PackageJob) => [...(await packageCode(job)), ...runtime]);
