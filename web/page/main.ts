// The entry point of index.html. A shared HTML file carries this same script, without the page around the element.
import "../element.ts";
import { Page } from "./page.ts";

if (document.body?.id === "mazewalk-page") new Page(document.currentScript?.textContent ?? "").start();
