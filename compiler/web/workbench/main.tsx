import { render } from "preact";
import { pageData, pageElement } from "../shared/browser.js";
import "../shared/base.css";
import "../shared/widgets.css";
import { Compiler } from "./compiler.js";
import type { WorkbenchData } from "./data.js";
import { DiskWorkbench } from "./disk/disk.js";
import { SiteWorkbench } from "./site/site.js";
import "./workbench.css";
import "./editor/editor.css";
import "./views/views.css";
import "./site/site.css";

const { worker, source } = pageData<WorkbenchData>();

render(
  source.kind === "site" ? (
    <SiteWorkbench compiler={new Compiler(worker)} site={source} />
  ) : (
    <DiskWorkbench compiler={new Compiler(worker, source.project)} first={source} />
  ),
  pageElement("root"),
);
