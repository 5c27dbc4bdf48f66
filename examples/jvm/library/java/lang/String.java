package java.lang;

import java.io.*;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.nio.charset.Charset;
import java.util.*;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class String implements Comparable<String>, CharSequence, Serializable, Constable, ConstantDesc {
  public static final Comparator<String> CASE_INSENSITIVE_ORDER = new IgnoringCase();
  private static final class IgnoringCase implements Comparator<String> {
    public int compare(String a, String b) { return a.compareToIgnoreCase(b); }
  }
  final char[] value;
  private int hash;
  public String() { value = new char[0]; }
  public String(String other) { value = other.value; }
  public String(StringBuilder text) { this(text.toString()); }
  public String(char[] chars) { this(chars, 0, chars.length); }
  public String(char[] chars, int from, int count) {
    checkRange(from, from + count, chars.length);
    value = new char[count];
    System.arraycopy(chars, from, value, 0, count);
  }
  public String(int[] codePoints, int from, int count) {
    StringBuilder all = new StringBuilder();
    for (int i = 0; i < count; i++) all.appendCodePoint(codePoints[from + i]);
    value = all.toString().value;
  }
  public String(byte[] bytes) { this(fromUtf8(Objects.requireNonNull(bytes))); }
  public String(byte[] bytes, int from, int count) { this(Arrays.copyOfRange(bytes, from, from + count)); }
  public String(byte[] bytes, Charset charset) { this(charset.text(bytes)); }
  public String(byte[] bytes, int from, int count, Charset charset) {
    this(Arrays.copyOfRange(bytes, from, from + count), charset);
  }
  public String(byte[] bytes, String charset) { this(bytes, Charset.forName(charset)); }
  private String(char[] owned, Void marker) { value = owned; }
  private static native String fromUtf8(byte[] bytes);
  public native byte[] getBytes();
  public byte[] getBytes(Charset charset) { return charset.bytes(this); }
  public byte[] getBytes(String charset) { return getBytes(Charset.forName(charset)); }
  static void checkRange(int from, int to, int length) {
    if (from < 0 || from > to || to > length)
      throw new StringIndexOutOfBoundsException(
          "Range [" + from + ", " + to + ") out of bounds for length " + length);
  }
  static RuntimeException outside(int index, int length) {
    return new StringIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
  }
  public int length() { return value.length; }
  public boolean isEmpty() { return value.length == 0; }
  public boolean isBlank() { return strip().isEmpty(); }
  public char charAt(int index) {
    if (index < 0 || index >= value.length) throw outside(index, value.length);
    return value[index];
  }
  public int codePointAt(int i) {
    char c = charAt(i);
    return Character.isHighSurrogate(c) && i + 1 < value.length && Character.isLowSurrogate(value[i + 1])
        ? Character.toCodePoint(c, value[i + 1])
        : c;
  }
  public int codePointCount(int from, int to) { return (int) substring(from, to).codePoints().count(); }
  public char[] toCharArray() { return value.clone(); }
  public void getChars(int from, int to, char[] target, int at) {
    System.arraycopy(value, from, target, at, to - from);
  }
  public native String intern();
  public native int compareTo(String other);
  public native int indexOf(String text, int from);
  private native int computeHash();
  public int hashCode() { return hash != 0 ? hash : (hash = computeHash()); }
  public boolean equals(Object other) {
    return this == other
        || other instanceof String text && text.value.length == value.length && compareTo(text) == 0;
  }
  public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
  public boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
  private static int fold(char c) { return Character.toLowerCase(Character.toUpperCase((int) c)); }
  public int compareToIgnoreCase(String other) {
    for (int i = 0; i < value.length && i < other.value.length; i++) {
      int difference = fold(value[i]) - fold(other.value[i]);
      if (difference != 0) return difference;
    }
    return value.length - other.value.length;
  }
  public boolean regionMatches(int at, String other, int from, int count) {
    return regionMatches(false, at, other, from, count);
  }
  public boolean regionMatches(boolean ignoreCase, int at, String other, int from, int count) {
    if (at < 0 || from < 0 || at > value.length - count || from > other.value.length - count) return false;
    for (int i = 0; i < count; i++) {
      char a = value[at + i], b = other.value[from + i];
      if (a != b && !(ignoreCase && fold(a) == fold(b))) return false;
    }
    return true;
  }
  public boolean startsWith(String text, int at) {
    return regionMatches(false, at, text, 0, text.value.length);
  }
  public boolean startsWith(String text) { return startsWith(text, 0); }
  public boolean endsWith(String text) { return startsWith(text, value.length - text.value.length); }
  public boolean contains(CharSequence text) { return indexOf(text.toString(), 0) >= 0; }
  public int indexOf(String text) { return indexOf(text, 0); }
  public int indexOf(int c) { return indexOf(c, 0); }
  public int indexOf(int c, int from) {
    if (c > 0xffff) return indexOf(Character.toString(c), from);
    for (int i = from < 0 ? 0 : from; i < value.length; i++)
      if (value[i] == c) return i;
    return -1;
  }
  public int lastIndexOf(int c) { return lastIndexOf(c, value.length); }
  public int lastIndexOf(int c, int from) { return lastIndexOf(Character.toString(c), from); }
  public int lastIndexOf(String text) { return lastIndexOf(text, value.length); }
  public int lastIndexOf(String text, int from) {
    for (int i = Math.min(from, value.length); i >= 0; i--)
      if (startsWith(text, i)) return i;
    return -1;
  }
  public String substring(int from) { return substring(from, value.length); }
  public String substring(int from, int to) {
    checkRange(from, to, value.length);
    return to - from == value.length ? this : from == to ? "" : new String(value, from, to - from);
  }
  public CharSequence subSequence(int from, int to) { return substring(from, to); }
  public String concat(String other) {
    if (other.isEmpty()) return this;
    char[] both = new char[value.length + other.value.length];
    getChars(0, value.length, both, 0);
    other.getChars(0, other.value.length, both, value.length);
    return new String(both, null);
  }
  public String repeat(int count) {
    if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
    if ((long) count * value.length > Integer.MAX_VALUE)
      throw new OutOfMemoryError("Required length exceeds implementation limit");
    char[] all = new char[value.length * count];
    for (int at = 0; at < all.length; at += value.length) getChars(0, value.length, all, at);
    return new String(all, null);
  }
  public String replace(char old, char next) {
    if (indexOf(old) < 0) return this;
    char[] chars = toCharArray();
    for (int i = 0; i < chars.length; i++)
      if (chars[i] == old) chars[i] = next;
    return new String(chars, null);
  }
  public String replace(CharSequence target, CharSequence replacement) {
    String old = target.toString();
    StringBuilder result = new StringBuilder();
    if (old.isEmpty()) {
      for (char c : value) result.append(replacement).append(c);
      return result.append(replacement).toString();
    }
    int done = 0;
    for (int at; (at = indexOf(old, done)) >= 0; done = at + old.length())
      result.append(substring(done, at)).append(replacement);
    return done == 0 ? this : result.append(substring(done)).toString();
  }
  public boolean matches(String regex) { return Pattern.matches(regex, this); }
  public String replaceAll(String regex, String replacement) {
    return Pattern.compile(regex).matcher(this).replaceAll(replacement);
  }
  public String replaceFirst(String regex, String replacement) {
    return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
  }
  public String[] split(String regex) { return split(regex, 0); }
  public String[] split(String regex, int limit) { return Pattern.compile(regex).split(this, limit); }
  public String toUpperCase() {
    char[] chars = (indexOf(0xdf) < 0 ? this : replace("\u00df", "SS")).toCharArray();
    for (int i = 0; i < chars.length; i++) chars[i] = (char) Character.toUpperCase((int) chars[i]);
    return changed(chars);
  }
  public String toLowerCase() {
    char[] chars = toCharArray();
    for (int i = 0; i < chars.length; i++) chars[i] = (char) Character.toLowerCase((int) chars[i]);
    return changed(chars);
  }
  private String changed(char[] chars) {
    String result = new String(chars, null);
    return equals(result) ? this : result;
  }
  public String toUpperCase(Locale locale) { return toUpperCase(); }
  public String toLowerCase(Locale locale) { return toLowerCase(); }
  public String trim() {
    int from = 0, to = value.length;
    while (from < to && value[from] <= ' ') from++;
    while (from < to && value[to - 1] <= ' ') to--;
    return substring(from, to);
  }
  public String strip() { return stripLeading().stripTrailing(); }
  public String stripLeading() {
    int from = 0;
    while (from < value.length && Character.isWhitespace(value[from])) from++;
    return substring(from);
  }
  public String stripTrailing() {
    int to = value.length;
    while (to > 0 && Character.isWhitespace(value[to - 1])) to--;
    return substring(0, to);
  }
  public Stream<String> lines() { return new BufferedReader(new StringReader(this)).lines(); }
  public String indent(int n) {
    return lines()
        .map(line
            -> (n >= 0 ? " ".repeat(n) + line
                       : line.substring(Math.min(-n, line.length() - line.stripLeading().length())))
                + "\n")
        .collect(Collectors.joining());
  }
  public <R> R transform(Function<? super String, ? extends R> f) { return f.apply(this); }
  public String formatted(Object... arguments) { return format(this, arguments); }
  public String toString() { return this; }
  public static String format(String format, Object... arguments) {
    return new Formatter().format(format, arguments).toString();
  }
  public static String format(Locale locale, String format, Object... arguments) {
    return format(format, arguments);
  }
  public static String join(CharSequence separator, CharSequence... parts) {
    return join(separator, Arrays.asList(parts));
  }
  public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
    StringJoiner all = new StringJoiner(separator);
    for (CharSequence part : parts) all.add(part);
    return all.toString();
  }
  public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
  public static String valueOf(char[] chars) { return new String(chars); }
  public static String valueOf(char[] chars, int from, int count) { return new String(chars, from, count); }
  public static String copyValueOf(char[] chars) { return new String(chars); }
  public static String valueOf(char c) { return new String(new char[] {c}, null); }
  public static String valueOf(boolean value) { return value ? "true" : "false"; }
  public static String valueOf(int value) { return Integer.toString(value); }
  public static String valueOf(long value) { return Long.toString(value); }
  public static String valueOf(float value) { return Float.toString(value); }
  public static String valueOf(double value) { return Double.toString(value); }
  public int codePointBefore(int i) { return codePointAt(offsetByCodePoints(i, -1)); }
  public int offsetByCodePoints(int i, int count) {
    for (; count > 0; count--) i += Character.charCount(codePointAt(i));
    for (; count < 0; count++) i -= i >= 2 && codePointAt(i - 2) > 0xffff ? 2 : 1;
    return i;
  }
  public boolean contentEquals(StringBuffer other) { return equals(other.toString()); }
  public String stripIndent() {
    String[] lines = split("\\R", -1);
    int margin = Integer.MAX_VALUE;
    for (int i = 0; i < lines.length; i++)
      if (!lines[i].isBlank() || i == lines.length - 1)
        margin = Math.min(margin, lines[i].length() - lines[i].stripLeading().length());
    for (int i = 0; i < lines.length; i++)
      lines[i] = lines[i].isBlank() ? "" : lines[i].substring(margin).stripTrailing();
    return join("\n", lines);
  }
}
