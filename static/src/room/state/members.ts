import type { Feed } from "../../net/feed";
import type { ListedMember } from "../../net/messages";

/** The room sends them in one state, before its answer. Undefined if it could not be asked. */
export async function listMembers(feed: Feed): Promise<ListedMember[] | undefined> {
  let members: ListedMember[] | undefined;
  const stop = feed.subscribe((news) => {
    if (news.kind === "state") members = news.state.you.members ?? members;
  });
  await feed.command("list_members", {});
  stop();
  return members;
}
