// Data comes in script files, because a page opened by double-click may not fetch.
"use strict";

const shards = (() => {
  const asked = new Map();
  const arrived = new Map();

  function load(name) {
    if (!asked.has(name)) {
      asked.set(name, new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = `data/${name}.js`;
        script.onload = () => resolve(arrived.get(name));
        script.onerror = () => {
          asked.delete(name);
          reject(new Error(`Part of this site could not be loaded (data/${name}.js).`));
        };
        document.head.append(script);
      }));
    }
    return asked.get(name);
  }

  return { load, has: (name) => asked.has(name), receive: (name, data) => arrived.set(name, data) };
})();

// Text always goes in as text nodes, so nothing in a diary page can become markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// As `fold` in query.py.
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// A form's values live in the address, so that a view can be bookmarked and the back button finds it again.
function keepInAddress(form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  return () => {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    history.replaceState(null, "", filled.length ? `?${new URLSearchParams(filled)}` : location.pathname);
  };
}
