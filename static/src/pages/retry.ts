// On the page that says the server is away: try again unaided.
setTimeout(() => location.reload(), 3000);
