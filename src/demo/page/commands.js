// Completes and reads a command line such as "/name option:value", from the definitions alone.

const COMMAND = 1;
const USER_COMMAND = 2;
const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;

/** A Japanese keyboard types full-width signs, and ・ on the slash key. */
const narrow = (text) => String(text).normalize("NFKC").replace(/^\s*・/, "/");
const folded = (text) => narrow(text).toLowerCase();
const same = (one, other) => folded(one) === folded(other);
const starts = (text, typed) => folded(text).startsWith(folded(typed));
/** The command's name, and then each "option:value", where a value may have spaces in it. */
const pieces = (line) => narrow(line).trim().replace(/^\//, "").split(/\s+(?=[a-z][\w-]*:)/i);
const words = (line) => narrow(line).trimStart().replace(/^\//, "").replace(/:\s+/g, ":").split(/\s+/);
const namesOf = ({ word, label }) => [word, label, word.replace("@", "")];
const isSlash = (command) => command.type !== USER_COMMAND;
const mayUse = (command, member) => member.manages || !command.default_member_permissions;

function translated(item, field, locale) {
  return item[`${field}_localizations`]?.[locale] ?? item[field];
}

/** What an option can be: the word to type, what to show, and the value to send. */
function valuesOf(option, { people, locale }) {
  const plain = (value) => ({ word: String(value), label: String(value), value });
  if (option.type === BOOLEAN) return [true, false].map(plain);
  if (option.type === USER) {
    return people.map(({ id, name }) => ({ ...plain(`@${name}`), value: String(id) }));
  }
  if (option.type === INTEGER && option.max_value - option.min_value < 1000) {
    const { min_value: least, max_value: most } = option;
    return Array.from({ length: most - least + 1 }, (_, index) => plain(least + index));
  }
  return (option.choices ?? []).map((choice) => ({
    ...plain(choice.value),
    label: translated(choice, "name", locale),
  }));
}

/** Ways to go on from `line`, each with the whole line that it leads to. */
export function suggest(line, setting) {
  const { commands, member, locale } = setting;
  const [name, ...given] = words(line);
  const offer = (item, label, word) => ({
    label,
    hint: translated(item, "description", locale),
    line: `/${[name, ...given].slice(0, -1).concat(word).join(" ")}`,
  });
  if (!given.length) {
    return commands
      .filter((command) => isSlash(command) && mayUse(command, member) && starts(command.name, name))
      .map((command) => offer(command, `/${command.name}`, `${command.name} `));
  }
  const options = commands.find((command) => same(command.name, name))?.options ?? [];
  const [key, typed] = given.at(-1).split(":");
  if (typed === undefined) {
    const isGiven = (option) => given.some((word) => starts(word, `${option.name}:`));
    return options
      .filter((option) => starts(option.name, key) && !isGiven(option))
      .map((option) => offer(option, option.name, `${option.name}:`));
  }
  const option = options.find((option) => same(option.name, key));
  return (option ? valuesOf(option, setting) : [])
    .filter((value) => namesOf(value).some((it) => starts(it, typed)))
    .map(({ word, label }) => offer({}, label, `${key}:${word} `));
}

/** What the Apps menu offers on each other member, with the `data` of its interaction. */
export function apps({ commands, people, member, locale }) {
  const others = people.filter(({ id }) => id !== member.id);
  return commands.filter((command) => !isSlash(command)).flatMap((command) =>
    others.map(({ id, name }) => ({
      label: `${translated(command, "name", locale)} @${name}`,
      data: { type: USER_COMMAND, name: command.name, target_id: String(id) },
    })),
  );
}

/** The `data` of a command's interaction. It throws what to tell whoever typed the line. */
export function parse(line, setting) {
  const [name, ...given] = pieces(line);
  const command = setting.commands.filter(isSlash).find((command) => same(command.name, name.split(/\s/)[0]));
  if (!command) throw new Error("That is no command. Tap / to see them.");
  if (!same(command.name, name)) throw new Error("Write each option as name:value.");
  if (!mayUse(command, setting.member)) {
    throw new Error("That command is for managers. Act as the manager to try it.");
  }
  const options = given.map((piece) => {
    const [, key, typed] = piece.match(/^([^:]+):\s*(.*)$/);
    const option = command.options.find((option) => same(option.name, key));
    if (!option) throw new Error(`/${command.name} has no option “${key}”.`);
    return { name: option.name, type: option.type, value: read(option, typed, setting) };
  });
  const isGiven = ({ name }) => options.some((option) => option.name === name);
  const missing = command.options.find((option) => option.required && !isGiven(option));
  if (missing) throw new Error(`/${command.name} needs “${missing.name}”.`);
  return { type: COMMAND, name: command.name, options };
}

function read(option, typed, setting) {
  const values = valuesOf(option, setting);
  if (!values.length) return option.type === INTEGER ? Number(typed) : typed;
  const wanted = option.type === INTEGER ? typed.replace(/^0+(?=\d)/, "") : typed;
  const found = values.find((value) => namesOf(value).some((name) => same(name, wanted)));
  if (!found && option.type === INTEGER) {
    throw new Error(`“${option.name}” takes a whole number from ${option.min_value} to ${option.max_value}.`);
  }
  if (!found) throw new Error(`Pick a value for “${option.name}” from its list.`);
  return found.value;
}
