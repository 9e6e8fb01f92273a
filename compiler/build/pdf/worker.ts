import { serve } from "../thread.js";
import { typeset } from "./index.js";

serve(typeset);
