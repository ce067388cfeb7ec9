// Those that the others import are listed too, so that all are fetched at once.
import "./connection.js";
import "./drafts.js";
import "./signs.js";
import "./questions.js";
import "./scrolling.js";
import "./answers.js";
import "./sliders.js";
import "./hotkeys.js";
import "./chat.js";
