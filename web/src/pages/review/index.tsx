import { path } from "../../router";
import { NotFound } from "../../ui/page/NotFound";
import { Evening } from "./evening/Evening";
import { FilePage } from "./FilePage";
import { useFileDrop } from "./file";
import { Hands } from "./history/Hands";
import { FileHands } from "./imports/FileHands";
import { Imports } from "./imports/Imports";
import { StoredHand } from "./StoredHand";
import "./review.css";
import "./replayer/replayer.css";

export default function Review() {
  useFileDrop();
  const [root, name, ...rest] = path.value.slice(1).split("/");
  if (rest.length > 0) return <NotFound />;
  if (root === "replay") return name ? <NotFound /> : <FilePage />;
  if (root === "review") return name ? <NotFound /> : <Evening />;
  if (root === "imports") return name ? <FileHands key={name} file={name} /> : <Imports />;
  if (name) return <StoredHand key={path.value} name={name} isShared={root === "h"} />;
  return root === "hands" ? <Hands /> : <NotFound />;
}
