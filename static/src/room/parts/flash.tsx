import { useRoom } from "../state/room";

export function Flash() {
  const { flash } = useRoom();
  return (
    <div class="flash" role="status">
      {flash && <p key={flash}>{flash}</p>}
    </div>
  );
}
