// The JSON routes, as seen from a page.

const TIMEOUT_MS = 8000;

/** `message` is for a person. `status` is 0 when the server did not answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** `detail` is a sentence, or a list of them for a body that did not validate. */
function sentence(detail: unknown): string {
  if (typeof detail === "string") return detail;
  if (Array.isArray(detail)) return detail.map((fault) => fault.msg).join(" ");
  return "The server had a problem. Try again in a moment.";
}

export async function api<Answer>(
  method: "GET" | "POST" | "PATCH" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const request: RequestInit = { method, signal: AbortSignal.timeout(timeoutMs) };
  if (body !== undefined) {
    request.headers = { "Content-Type": "application/json" };
    request.body = JSON.stringify(body);
  }
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, request);
    text = await response.text();
  } catch {
    throw new ApiError(0, "The server cannot be reached. Check your connection and try again.");
  }
  const answer = parsed(text);
  if (!response.ok) throw new ApiError(response.status, sentence(answer?.detail));
  return answer;
}

/** A proxy's error page is not JSON, and a 204 is empty. */
function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
