package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.math.BigInteger;

public final class Long extends Number implements Comparable<Long>, Constable, ConstantDesc {
  public static final Class<Long> TYPE = (Class<Long>) Class.primitive('J');
  private static final Long[] SMALL = new Long[256];
  private final long value;

  public Long(long value) { this.value = value; }
  public static Long valueOf(long value) {
    if (value < -128 || value > 127) return new Long(value);
    Long box = SMALL[(int) value + 128];
    return box != null ? box : firstBox(value);
  }
  private static synchronized Long firstBox(long value) {
    int at = (int) value + 128;
    if (SMALL[at] == null) SMALL[at] = new Long(value);
    return SMALL[at];
  }
  public static Long valueOf(String text) { return valueOf(parseLong(text)); }
  public int intValue() { return (int) value; }
  public long longValue() { return value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
  public boolean equals(Object other) { return other instanceof Long box && value == box.value; }
  public int hashCode() { return (int) (value ^ value >>> 32); }
  public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
  public int compareTo(Long other) { return compare(value, other.value); }
  public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
  public String toString() { return toString(value); }
  public static long sum(long a, long b) { return a + b; }
  public static long min(long a, long b) { return Math.min(a, b); }
  public static long max(long a, long b) { return Math.max(a, b); }
  public static final long MIN_VALUE = 1L << 63, MAX_VALUE = ~MIN_VALUE;
  public static final int SIZE = 64, BYTES = 8;
  public static long parseLong(String text) { return parseLong(text, 10); }
  public static long parseLong(String text, int radix) {
    return Numbers.parse(text, radix, MIN_VALUE, MAX_VALUE);
  }
  public static Long valueOf(String text, int radix) { return parseLong(text, radix); }
  public static Long decode(String text) {
    String digits = text.replaceFirst("0[xX]|#", "");
    return parseLong(digits, !digits.equals(text) ? 16 : text.matches("-?0.+") ? 8 : 10);
  }
  public static String toString(long value) { return new StringBuilder(20).append(value).toString(); }
  public static String toString(long value, int radix) {
    return value < 0 ? "-" + Numbers.unsigned(-(long) value, radix) : Numbers.unsigned(value, radix);
  }
  public static String toUnsignedString(long value, int radix) { return Numbers.unsigned(value, radix); }
  public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
  public static String toHexString(long value) { return toUnsignedString(value, 16); }
  public static String toOctalString(long value) { return toUnsignedString(value, 8); }
  public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
  public static int signum(long value) { return compare(value, 0); }
  public static int compareUnsigned(long a, long b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
  public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }
  public static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
  public static long lowestOneBit(long value) { return value & -value; }
  public static int numberOfTrailingZeros(long value) { return bitCount(~value & value - 1); }
  public static long rotateLeft(long value, int by) { return value << by | value >>> -by; }
  public static long rotateRight(long value, int by) { return value >>> by | value << -by; }
  public static long reverse(long value) {
    long result = 0;
    for (int i = 0; i < SIZE; i++) result = result << 1 | value >>> i & 1;
    return result;
  }
  public static long reverseBytes(long value) {
    long result = 0;
    for (int i = 0; i < SIZE; i += 8) result = result << 8 | value >>> i & 255;
    return result;
  }
  public static long divideUnsigned(long a, long b) {
    if (b < 0) return compareUnsigned(a, b) < 0 ? 0 : 1;
    long guess = (a >>> 1) / b << 1;
    return compareUnsigned(a - guess * b, b) >= 0 ? guess + 1 : guess;
  }
  public static long parseUnsignedLong(String text) { return parseUnsignedLong(text, 10); }
  public static long parseUnsignedLong(String text, int radix) {
    BigInteger value = new BigInteger(text, radix);
    if (value.signum() < 0 || value.bitLength() > 64)
      throw new NumberFormatException("String value " + text + " exceeds range of unsigned long.");
    return value.longValue();
  }
  public static native int bitCount(long value);
  public static native int numberOfLeadingZeros(long value);
}
