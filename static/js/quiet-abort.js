// Dropping an outdated request is the normal course here, but htmx reports each as two errors on the console.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const { onabort } = xhr;
  xhr.onabort = () => {
    const { error } = console;
    console.error = () => {};
    try {
      onabort();
    } finally {
      console.error = error;
    }
  };
});
