import { path } from "../../router";
import { NotFound } from "../../ui/NotFound";
import { FilePage } from "./FilePage";
import { useFileDrop } from "./file";
import { Hands } from "./Hands";
import { StoredHand } from "./StoredHand";
import "./review.css";
import "./replayer.css";

export default function Review() {
  useFileDrop();
  const [root, name, ...rest] = path.value.slice(1).split("/");
  if (rest.length > 0) return <NotFound />;
  if (root === "replay") return name ? <NotFound /> : <FilePage />;
  if (name) return <StoredHand key={path.value} name={name} isShared={root === "h"} />;
  return root === "hands" ? <Hands /> : <NotFound />;
}
