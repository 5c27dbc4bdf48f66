package java.util.regex;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
  private final Pattern pattern;
  String text;
  char[] input;
  final int[] bounds; // The start and end of each group, or -1.
  private int searchFrom, appended;
  Matcher(Pattern pattern, CharSequence text) {
    this.pattern = pattern;
    bounds = new int[2 + 2 * pattern.groupNames.size()];
    reset(text);
  }
  public Matcher reset(CharSequence next) {
    text = next.toString();
    input = text.toCharArray();
    return reset();
  }
  public Matcher reset() {
    searchFrom = appended = 0;
    bounds[0] = -1;
    return this;
  }
  private boolean search(int from, int last, boolean toEnd) {
    Arrays.fill(bounds, -1);
    IntPredicate accept = end -> (!toEnd || end == input.length) && (bounds[1] = end) >= 0;
    for (int at = from; at <= last; at++) {
      if (!pattern.root.match(this, at, accept)) continue;
      bounds[0] = at;
      searchFrom = Math.max(bounds[1], at + 1);
      return true;
    }
    return false;
  }
  public boolean matches() { return search(0, 0, true); }
  public boolean lookingAt() { return search(0, 0, false); }
  public boolean find() { return find(searchFrom); }
  public boolean find(int from) { return search(from, input.length, false); }
  private int slot(int group) {
    if (bounds[0] < 0) throw new IllegalStateException("No match found");
    if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
    return 2 * group;
  }
  String captured(int group) {
    return bounds[2 * group] < 0 ? null : text.substring(bounds[2 * group], bounds[2 * group + 1]);
  }
  public Pattern pattern() { return pattern; }
  public int groupCount() { return bounds.length / 2 - 1; }
  public int start(int group) { return bounds[slot(group)]; }
  public int end(int group) { return bounds[slot(group) + 1]; }
  public String group(int group) { return captured(slot(group) / 2); }
  public String group(String name) {
    if (!pattern.groupNames.contains(name))
      throw new IllegalArgumentException("No group with name <" + name + ">");
    return group(pattern.groupNames.indexOf(name) + 1);
  }
  public MatchResult toMatchResult() {
    Matcher copy = new Matcher(pattern, "");
    copy.text = text;
    System.arraycopy(bounds, 0, copy.bounds, 0, bounds.length);
    return copy;
  }
  public Stream<MatchResult> results() {
    return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(Objects::nonNull);
  }
  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }
  private String upTo(String replacement) {
    StringBuilder out = new StringBuilder(text.substring(appended, start()));
    appended = end();
    for (int i = 0; i < replacement.length(); i++) {
      char c = replacement.charAt(i);
      if (c != '$') {
        out.append(c == '\\' ? replacement.charAt(++i) : c);
      } else if (replacement.startsWith("{", ++i)) {
        out.append(
            Objects.toString(group(replacement.substring(i + 1, i = replacement.indexOf('}', i))), ""));
      } else {
        if (i == replacement.length() || !Character.isDigit(replacement.charAt(i)))
          throw new IllegalArgumentException("Illegal group reference");
        out.append(Objects.toString(group(replacement.charAt(i) - '0'), ""));
      }
    }
    return out.toString();
  }
  public Matcher appendReplacement(StringBuilder out, String replacement) {
    out.append(upTo(replacement));
    return this;
  }
  public Matcher appendReplacement(StringBuffer out, String replacement) {
    out.append(upTo(replacement));
    return this;
  }
  public StringBuilder appendTail(StringBuilder out) { return out.append(text.substring(appended)); }
  public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }
  public String replaceAll(String replacement) { return replaceAll(match -> replacement); }
  public String replaceAll(Function<MatchResult, String> f) {
    StringBuilder out = new StringBuilder();
    for (reset(); find();) appendReplacement(out, f.apply(this));
    return appendTail(out).toString();
  }
  public String replaceFirst(String replacement) {
    return reset().find() ? upTo(replacement) + text.substring(appended) : text;
  }
  public int start(String name) { return start(pattern.groupNames.indexOf(name) + 1); }
  public int end(String name) { return end(pattern.groupNames.indexOf(name) + 1); }
}
