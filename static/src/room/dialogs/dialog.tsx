import type { ComponentChildren } from "preact";
import { Modal } from "../../ui/modal";
import { Flash } from "../parts/flash";
import { useRoom } from "../state/room";

/** The one that is open over the room. It shows a refusal, which it would otherwise cover. */
export function Dialog({ title, children }: { title: string; children?: ComponentChildren }) {
  const { open } = useRoom();
  return (
    <Modal title={title} close={() => open(null)} foot={<Flash />}>
      {children}
    </Modal>
  );
}
