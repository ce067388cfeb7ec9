import "./answers.js";
import "./hotkeys.js";
import "./chat.js";
