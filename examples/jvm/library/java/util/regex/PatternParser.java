package java.util.regex;

import java.util.List;
import java.util.function.IntPredicate;

final class PatternParser {
  private final String text;
  private final List<String> groupNames;
  private int flags, at;
  /** One character of a set. It repeats in a loop, where other nodes recurse. */
  private interface One extends Pattern.Node {
    boolean has(int c);
    default boolean match(Matcher m, int i, IntPredicate rest) {
      return i < m.input.length && has(m.input[i]) && rest.test(i + 1);
    }
  }
  PatternParser(String text, int flags, List<String> groupNames) {
    this.text = unquoted(text);
    this.flags = flags;
    this.groupNames = groupNames;
  }
  private static String unquoted(String text) {
    if (!text.contains("\\Q")) return text;
    StringBuilder plain = new StringBuilder();
    boolean quoting = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (text.startsWith(quoting ? "\\E" : "\\Q", i)) {
        quoting = !quoting;
        i++;
      } else if (quoting) {
        plain.append(Character.isLetterOrDigit(c) ? "" : "\\").append(c);
      } else {
        plain.append(c);
        if (c == '\\' && ++i < text.length()) plain.append(text.charAt(i));
      }
    }
    return plain.toString();
  }
  private RuntimeException error(String what) {
    return new PatternSyntaxException(what + " near index " + at + "\n" + text);
  }
  private boolean has(int flag) { return (flags & flag) != 0; }
  private boolean eat(String token) {
    if (!text.startsWith(token, at)) return false;
    at += token.length();
    return true;
  }
  private char next() {
    if (at == text.length()) throw error("Unexpected end");
    return text.charAt(at++);
  }
  private String until(char end) {
    int from = at;
    while (next() != end) continue;
    return text.substring(from, at - 1);
  }
  Pattern.Node parse() {
    Pattern.Node root = alternatives();
    if (at < text.length()) throw error("Unmatched closing ')'");
    return root;
  }
  private Pattern.Node alternatives() {
    Pattern.Node first = sequence();
    if (!eat("|")) return first;
    Pattern.Node other = alternatives();
    return (m, i, rest) -> first.match(m, i, rest) || other.match(m, i, rest);
  }
  private boolean atEnd() {
    while (has(Pattern.COMMENTS) && at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == '#'))
      if (next() == '#')
        while (at < text.length() && text.charAt(at) != '\n') at++;
    return at == text.length() || text.charAt(at) == '|' || text.charAt(at) == ')';
  }
  private Pattern.Node sequence() {
    if (atEnd()) return (m, i, rest) -> rest.test(i);
    Pattern.Node first = quantified(atom());
    if (atEnd()) return first;
    Pattern.Node then = sequence();
    return (m, i, rest) -> first.match(m, i, j -> then.match(m, j, rest));
  }
  private Pattern.Node quantified(Pattern.Node node) {
    int min, max;
    if (eat("{")) {
      String bounds = until('}');
      int comma = bounds.indexOf(',');
      min = Integer.parseInt(comma < 0 ? bounds : bounds.substring(0, comma));
      max = comma < 0            ? min
          : bounds.endsWith(",") ? Integer.MAX_VALUE
                                 : Integer.parseInt(bounds.substring(comma + 1));
    } else if (eat("*") || eat("+") || eat("?")) {
      min = text.charAt(at - 1) == '+' ? 1 : 0;
      max = text.charAt(at - 1) == '?' ? 1 : Integer.MAX_VALUE;
    } else {
      return node;
    }
    boolean lazy = eat("?");
    Pattern.Node loop = node instanceof One one ? (m, i, rest)
        -> run(one, m, i, min, max, lazy, rest)
        : (m, i, rest) -> repeat(node, m, i, min, max, lazy, rest);
    return eat("+") ? atomic(loop) : loop;
  }
  private static boolean run(One one, Matcher m, int i, int min, int max, boolean lazy, IntPredicate rest) {
    for (int count = 0;; count++) {
      if (lazy && count >= min && rest.test(i + count)) return true;
      if (count < max && i + count < m.input.length && one.has(m.input[i + count])) continue;
      for (; !lazy && count >= min; count--)
        if (rest.test(i + count)) return true;
      return false;
    }
  }
  private static boolean repeat(
      Pattern.Node node, Matcher m, int i, int min, int max, boolean lazy, IntPredicate rest) {
    return lazy && min <= 0 && rest.test(i)
        || max > 0
        && node.match(m, i, j -> j == i ? rest.test(j) : repeat(node, m, j, min - 1, max - 1, lazy, rest))
        || !lazy && min <= 0 && rest.test(i);
  }
  private static Pattern.Node atomic(Pattern.Node node) {
    return (m, i, rest) -> {
      int[] end = {0};
      return node.match(m, i, j -> (end[0] = j) >= 0) && rest.test(end[0]);
    };
  }
  private Pattern.Node atom() {
    boolean lines = has(Pattern.MULTILINE), all = has(Pattern.DOTALL);
    if (eat("(")) return group();
    if (eat("[")) return set();
    if (eat(".")) return (One) c -> all || c != '\n' && c != '\r';
    if (eat("^"))
      return (m, i,
                 rest) -> (i == 0 || lines && i < m.input.length && m.input[i - 1] == '\n') && rest.test(i);
    if (eat("$") || eat("\\Z"))
      return (m, i, rest)
                 -> (i == m.input.length || m.input[i] == '\n' && (lines || i == m.input.length - 1))
          && rest.test(i);
    if (eat("\\A")) return (m, i, rest) -> i == 0 && rest.test(i);
    if (eat("\\z")) return (m, i, rest) -> i == m.input.length && rest.test(i);
    if (eat("\\R")) return new PatternParser("\r\n|\n|\r", 0, groupNames).parse();
    if (eat("\\b") || eat("\\B")) {
      boolean edge = text.charAt(at - 1) == 'b';
      return (m, i, rest)
                 -> ((i > 0 && isWord(m.input[i - 1])) != (i < m.input.length && isWord(m.input[i]))) == edge
          && rest.test(i);
    }
    int group = eat("\\k<") ? groupNames.indexOf(until('>')) + 1
        : text.startsWith("\\", at) && at + 1 < text.length() && Character.digit(text.charAt(at + 1), 10) > 0
        ? text.charAt((at += 2) - 1) - '0'
        : 0;
    if (group > 0) return (m, i, rest) -> {
        String seen = m.captured(group);
        return seen != null && m.text.startsWith(seen, i) && rest.test(i + seen.length());
      };
    if ("*+?".indexOf(text.charAt(at)) >= 0) throw error("Dangling meta character '" + text.charAt(at) + "'");
    return member(false);
  }
  private Pattern.Node body() {
    int outer = flags;
    Pattern.Node node = alternatives();
    flags = outer;
    if (!eat(")")) throw error("Unclosed group");
    return node;
  }
  private Pattern.Node group() {
    if (eat("?>")) return atomic(body());
    boolean behind = eat("?<=") || eat("?<!");
    if (behind || eat("?=") || eat("?!")) {
      boolean wanted = text.charAt(at - 1) == '=';
      Pattern.Node node = body();
      return (m, i, rest) -> {
        boolean found = !behind && node.match(m, i, j -> true);
        for (int from = i; behind && !found && from >= 0; from--) found = node.match(m, from, j -> j == i);
        return found == wanted && rest.test(i);
      };
    }
    String name = eat("?<") ? until('>') : null;
    if (name == null && eat("?")) {
      int outer = flags;
      for (char c; (c = next()) != ':'; flags |= c == 'i' ? Pattern.CASE_INSENSITIVE
              : c == 'm'                                  ? Pattern.MULTILINE
              : c == 's'                                  ? Pattern.DOTALL
              : c == 'x'                                  ? Pattern.COMMENTS
                                                          : 0)
        if (c == ')') return (m, i, rest) -> rest.test(i);
      Pattern.Node node = body();
      flags = outer;
      return node;
    }
    groupNames.add(name);
    int slot = 2 * groupNames.size();
    Pattern.Node node = body();
    return (m, i, rest) -> node.match(m, i, j -> {
      int start = m.bounds[slot], end = m.bounds[slot + 1];
      m.bounds[slot] = i;
      m.bounds[slot + 1] = j;
      if (rest.test(j)) return true;
      m.bounds[slot] = start;
      m.bounds[slot + 1] = end;
      return false;
    });
  }
  private One set() {
    boolean negated = eat("^");
    One members = union();
    return negated ? c -> !members.has(c) : members;
  }
  private One union() {
    if (at == text.length()) throw error("Unclosed character class");
    One first = eat("[") ? set() : member(true);
    if (eat("]")) return first;
    boolean both = eat("&&");
    One rest = union();
    return both ? c -> first.has(c) && rest.has(c) : c -> first.has(c) || rest.has(c);
  }
  private One member(boolean inSet) {
    if (text.startsWith("\\", at) && at + 1 < text.length()
        && "dDwWsShHpP".indexOf(text.charAt(at + 1)) >= 0) {
      char letter = text.charAt((at += 2) - 1);
      One named = named((letter | 32) != 'p' ? "" + (char) (letter | 32)
              : eat("{")                     ? until('}')
                                             : "" + next());
      return letter < 'a' ? c -> !named.has(c) : named;
    }
    int low = character(), high = inSet && !text.startsWith("-]", at) && eat("-") ? character() : low;
    One range = c -> c >= low && c <= high;
    return has(Pattern.CASE_INSENSITIVE) ? c
        -> range.has(Character.toLowerCase(c)) || range.has(Character.toUpperCase(c))
                                         : range;
  }
  private int character() {
    if (!eat("\\")) return next();
    if (eat("u")) return Integer.parseInt(text.substring(at, at += 4), 16);
    if (eat("x")) return Integer.parseInt(text.substring(at, at += 2), 16);
    char c = next();
    int known = "tnrfe".indexOf(c);
    if (known < 0 && c < 128 && Character.isLetter(c)) throw error("Illegal/unsupported escape sequence");
    return known < 0 ? c : "\t\n\r\f\033".charAt(known);
  }
  private static boolean isWord(int c) { return c == '_' || c < 128 && Character.isLetterOrDigit(c); }
  private One named(String name) {
    return switch (name) {
      case "d", "Digit", "N", "Nd" -> Character::isDigit;
      case "w" -> PatternParser::isWord;
      case "s", "Space" -> c -> c == ' ' || c >= 9 && c <= 13;
      case "h", "Blank" -> c -> c == ' ' || c == '\t';
      case "L", "IsAlphabetic", "IsLetter" -> Character::isLetter;
      case "Lu" -> Character::isUpperCase;
      case "Ll" -> Character::isLowerCase;
      case "Upper" -> c -> c >= 'A' && c <= 'Z';
      case "Lower" -> c -> c >= 'a' && c <= 'z';
      case "Alpha" -> c -> c < 128 && Character.isLetter(c);
      case "Alnum" -> c -> c != '_' && isWord(c);
      case "Punct" -> c -> c > ' ' && c < 127 && !Character.isLetterOrDigit(c);
      case "ASCII" -> c -> c < 128;
      default -> throw error("Unknown character property name {" + name + "}");
    };
  }
}
