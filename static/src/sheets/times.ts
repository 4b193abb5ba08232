// The server writes times in UTC; only the browser knows the reader's zone.

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  date: { dateStyle: "medium", timeStyle: "short" },
  time: { timeStyle: "short" },
};

export function showLocalTimes(): void {
  for (const [show, options] of Object.entries(FORMATS)) {
    const format = new Intl.DateTimeFormat(undefined, options);
    for (const time of document.querySelectorAll<HTMLTimeElement>(`time[data-show="${show}"]`)) {
      time.textContent = format.format(new Date(time.dateTime));
    }
  }
}
