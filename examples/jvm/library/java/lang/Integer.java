package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;

public final class Integer extends Number implements Comparable<Integer>, Constable, ConstantDesc {
  public static final Class<Integer> TYPE = (Class<Integer>) Class.primitive('I');
  private static final Integer[] SMALL = new Integer[256];
  private final int value;

  public Integer(int value) { this.value = value; }
  public static Integer valueOf(int value) {
    if (value < -128 || value > 127) return new Integer(value);
    Integer box = SMALL[(int) value + 128];
    return box != null ? box : firstBox(value);
  }
  private static synchronized Integer firstBox(int value) {
    int at = (int) value + 128;
    if (SMALL[at] == null) SMALL[at] = new Integer(value);
    return SMALL[at];
  }
  public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
  public int intValue() { return value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
  public boolean equals(Object other) { return other instanceof Integer box && value == box.value; }
  public int hashCode() { return value; }
  public static int hashCode(int value) { return value; }
  public int compareTo(Integer other) { return compare(value, other.value); }
  public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
  public String toString() { return toString(value); }
  public static int sum(int a, int b) { return a + b; }
  public static int min(int a, int b) { return Math.min(a, b); }
  public static int max(int a, int b) { return Math.max(a, b); }
  public static final int MIN_VALUE = 1 << 31, MAX_VALUE = ~MIN_VALUE;
  public static final int SIZE = 32, BYTES = 4;
  public static int parseInt(String text) { return parseInt(text, 10); }
  public static int parseInt(String text, int radix) {
    return (int) Numbers.parse(text, radix, MIN_VALUE, MAX_VALUE);
  }
  public static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
  public static Integer decode(String text) {
    String digits = text.replaceFirst("0[xX]|#", "");
    return parseInt(digits, !digits.equals(text) ? 16 : text.matches("-?0.+") ? 8 : 10);
  }
  public static String toString(int value) { return new StringBuilder(20).append(value).toString(); }
  public static String toString(int value, int radix) {
    return value < 0 ? "-" + Numbers.unsigned(-(long) value, radix) : Numbers.unsigned(value, radix);
  }
  public static String toUnsignedString(int value, int radix) {
    return Numbers.unsigned(toUnsignedLong(value), radix);
  }
  public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }
  public static String toHexString(int value) { return toUnsignedString(value, 16); }
  public static String toOctalString(int value) { return toUnsignedString(value, 8); }
  public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
  public static int signum(int value) { return compare(value, 0); }
  public static int compareUnsigned(int a, int b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
  public static int remainderUnsigned(int a, int b) { return a - divideUnsigned(a, b) * b; }
  public static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
  public static int lowestOneBit(int value) { return value & -value; }
  public static int numberOfTrailingZeros(int value) { return bitCount(~value & value - 1); }
  public static int rotateLeft(int value, int by) { return value << by | value >>> -by; }
  public static int rotateRight(int value, int by) { return value >>> by | value << -by; }
  public static int reverse(int value) {
    int result = 0;
    for (int i = 0; i < SIZE; i++) result = result << 1 | value >>> i & 1;
    return result;
  }
  public static int reverseBytes(int value) {
    int result = 0;
    for (int i = 0; i < SIZE; i += 8) result = result << 8 | value >>> i & 255;
    return result;
  }
  public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
  public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }
  public static int parseUnsignedInt(String text, int radix) {
    return (int) Numbers.parse(text, radix, 0, 0xffffffffL);
  }
  public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
  public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
  public static int numberOfLeadingZeros(int value) {
    return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32;
  }
  public static Integer getInteger(String property, int otherwise) {
    String text = System.getProperty(property);
    return text == null ? otherwise : parseInt(text);
  }
  public static int parseInt(CharSequence text, int from, int to, int radix) {
    return parseInt(text.subSequence(from, to).toString(), radix);
  }
}
