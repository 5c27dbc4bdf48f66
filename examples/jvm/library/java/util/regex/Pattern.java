package java.util.regex;

import java.util.*;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A regular expression. PatternParser turns it into nodes, which match by backtracking. */
public final class Pattern {
  public static final int CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16, DOTALL = 32;
  /** Matches at an index, and then tries `rest` at each index where it could end, until that succeeds. */
  interface Node {
    boolean match(Matcher matcher, int at, IntPredicate rest);
  }
  private static volatile Pattern latest; // String.split and the like compile the same text again and again.
  private final String text;
  private final int flags;
  final Node root;
  final List<String> groupNames = new ArrayList<>();
  private Pattern(String text, int flags) {
    this.text = text;
    this.flags = flags;
    root = new PatternParser((flags & LITERAL) != 0 ? quote(text) : text, flags, groupNames).parse();
  }
  public static Pattern compile(String text) { return compile(text, 0); }
  public static Pattern compile(String text, int flags) {
    Pattern known = latest;
    return known != null && known.flags == flags && known.text.equals(text)
        ? known
        : (latest = new Pattern(text, flags));
  }
  public static boolean matches(String regex, CharSequence input) {
    return compile(regex).matcher(input).matches();
  }
  public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }
  public Matcher matcher(CharSequence input) { return new Matcher(this, input); }
  public String pattern() { return text; }
  public String toString() { return text; }
  public Predicate<String> asPredicate() { return input -> matcher(input).find(); }
  public Predicate<String> asMatchPredicate() { return input -> matcher(input).matches(); }
  public Stream<String> splitAsStream(CharSequence input) { return Arrays.stream(split(input)); }
  public String[] split(CharSequence input) { return split(input, 0); }
  public String[] split(CharSequence input, int limit) {
    List<String> parts = new ArrayList<>();
    String all = input.toString();
    int done = 0;
    for (Matcher m = matcher(all); (limit <= 0 || parts.size() < limit - 1) && m.find(); done = m.end())
      if (m.end() > 0) parts.add(all.substring(done, m.start()));
    parts.add(all.substring(done));
    while (limit == 0 && done > 0 && !parts.isEmpty() && parts.getLast().isEmpty()) parts.removeLast();
    return parts.toArray(new String[parts.size()]);
  }
}
