package java.lang;

import java.io.Serializable;
import java.lang.constant.Constable;

public final class Character implements Serializable, Comparable<Character>, Constable {
  public static final Class<Character> TYPE = (Class<Character>) Class.primitive('C');
  private static final Character[] SMALL = new Character[256];
  private final char value;

  public Character(char value) { this.value = value; }
  public static Character valueOf(char value) {
    if (value > 127) return new Character(value);
    Character box = SMALL[(int) value + 128];
    return box != null ? box : firstBox(value);
  }
  private static synchronized Character firstBox(char value) {
    int at = (int) value + 128;
    if (SMALL[at] == null) SMALL[at] = new Character(value);
    return SMALL[at];
  }
  public char charValue() { return value; }
  public boolean equals(Object other) { return other instanceof Character box && value == box.value; }
  public int hashCode() { return value; }
  public static int hashCode(char value) { return value; }
  public int compareTo(Character other) { return compare(value, other.value); }
  public static int compare(char a, char b) { return a - b; }
  public String toString() { return toString(value); }
  public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
  public static final int MIN_RADIX = 2, MAX_RADIX = 36, SIZE = 16, BYTES = 2, MAX_CODE_POINT = 0x10ffff;
  public static String toString(char value) { return String.valueOf(value); }
  public static String toString(int codePoint) { return new String(toChars(codePoint)); }
  // Beyond ASCII, the C library's tables answer.
  private static native boolean isAlpha(int c);
  private static native int upper(int c);
  private static native int lower(int c);
  public static boolean isAlphabetic(int c) { return isLetter(c); }
  public static int toUpperCase(int c) { return c >= 128 ? upper(c) : c >= 'a' && c <= 'z' ? c - 32 : c; }
  public static int toLowerCase(int c) { return c >= 128 ? lower(c) : c >= 'A' && c <= 'Z' ? c + 32 : c; }
  public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
  public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
  public static int digit(int c, int radix) {
    int value = isDigit(c) ? c - '0' : c < 128 && isLetter(c) ? (c | 32) - 'a' + 10 : -1;
    return value < radix ? value : -1;
  }
  public static int digit(char c, int radix) { return digit((int) c, radix); }
  public static char forDigit(int digit, int radix) {
    return (char) (digit < 0 || digit >= radix ? 0 : digit < 10 ? '0' + digit : 'a' + digit - 10);
  }
  public static boolean isHighSurrogate(char c) { return (c & 0xfc00) == 0xd800; }
  public static boolean isLowSurrogate(char c) { return (c & 0xfc00) == 0xdc00; }
  public static boolean isSurrogate(char c) { return (c & 0xf800) == 0xd800; }
  public static int charCount(int c) { return c > 0xffff ? 2 : 1; }
  public static int toCodePoint(char high, char low) {
    return 0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff);
  }
  public static char[] toChars(int c) {
    return c > 0xffff ? new char[] {(char) (0xd7c0 + (c >> 10)), (char) (0xdc00 | c & 0x3ff)}
                      : new char[] {(char) c};
  }
  public static boolean isDigit(int c) { return c >= '0' && c <= '9'; }
  public static boolean isDigit(char c) { return isDigit((int) c); }
  public static boolean isLetter(int c) { return c < 128 ? (c | 32) >= 'a' && (c | 32) <= 'z' : isAlpha(c); }
  public static boolean isLetter(char c) { return isLetter((int) c); }
  public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
  public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
  public static boolean isUpperCase(int c) { return toLowerCase(c) != c; }
  public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
  public static boolean isLowerCase(int c) { return toUpperCase(c) != c || c == 0xdf; }
  public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
  public static boolean isSpaceChar(int c) {
    return c == ' ' || c == 0xa0 || c == 0x1680 || c >= 0x2000 && c <= 0x200a || c == 0x2028 || c == 0x2029
        || c == 0x202f || c == 0x205f || c == 0x3000;
  }
  public static boolean isSpaceChar(char c) { return isSpaceChar((int) c); }
  public static boolean isWhitespace(int c) {
    return c <= ' ' ? c >= 28 || c >= 9 && c <= 13 : c > 0xa0 && c != 0x2007 && c != 0x202f && isSpaceChar(c);
  }
  public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
  public static boolean isISOControl(int c) { return c < 32 || c >= 127 && c < 160; }
  public static boolean isISOControl(char c) { return isISOControl((int) c); }
  public static boolean isJavaIdentifierStart(int c) { return isLetter(c) || c == '_' || c == '$'; }
  public static boolean isJavaIdentifierStart(char c) { return isJavaIdentifierStart((int) c); }
  public static boolean isJavaIdentifierPart(int c) { return isJavaIdentifierStart(c) || isDigit(c); }
  public static boolean isJavaIdentifierPart(char c) { return isJavaIdentifierPart((int) c); }
  public static int getNumericValue(int c) { return digit(c, 36); }
  public static int getNumericValue(char c) { return getNumericValue((int) c); }
  public static boolean isSupplementaryCodePoint(int c) { return c > 0xffff && c <= MAX_CODE_POINT; }
  public static boolean isBmpCodePoint(int c) { return c >>> 16 == 0; }
  public static boolean isSurrogatePair(char high, char low) {
    return isHighSurrogate(high) && isLowSurrogate(low);
  }
  public static char toTitleCase(char c) { return toUpperCase(c); }
}
