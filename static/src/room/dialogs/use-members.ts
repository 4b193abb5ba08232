import { useEffect, useState } from "preact/hooks";
import type { ListedMember } from "../../net/messages";
import { useGuard } from "../../ui/guard";
import { listMembers } from "../state/members";
import { playersOf, useRoom } from "../state/room";

/** The room's members, read again as people come, go or are renamed, and on `reread`. */
export function useMembers(): [members: ListedMember[] | undefined, reread: () => void] {
  const { state, feed, status } = useRoom();
  const [members, setMembers] = useState<ListedMember[]>();
  const reread = () => void listMembers(feed).then((found) => found && setMembers(found));
  const company = playersOf(state).map(({ id, name, present }) => [id, name, present]);
  useEffect(reread, [company.join(), JSON.stringify(state.you.shown_as), status]);
  useGuard(members?.map(({ id, joined }) => `${id} ${joined.length}`).join(), "part");
  return [members, reread];
}
