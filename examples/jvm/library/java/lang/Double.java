package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;

public final class Double extends Number implements Comparable<Double>, Constable, ConstantDesc {
  public static final Class<Double> TYPE = (Class<Double>) Class.primitive('D');
  private final double value;

  public Double(double value) { this.value = value; }
  public static Double valueOf(double value) { return new Double(value); }
  public static Double valueOf(String text) { return valueOf(parseDouble(text)); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return value; }
  public boolean equals(Object other) {
    return other instanceof Double box && compare(value, box.value) == 0;
  }
  public int hashCode() { return Long.hashCode(doubleToLongBits(value)); }
  public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
  public int compareTo(Double other) { return compare(value, other.value); }
  public static int compare(double a, double b) {
    return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
  }
  public String toString() { return toString(value); }
  public static double sum(double a, double b) { return a + b; }
  public static double min(double a, double b) { return Math.min(a, b); }
  public static double max(double a, double b) { return Math.max(a, b); }
  public static final double MAX_VALUE = 0x1.fffffffffffffp1023, MIN_VALUE = 0x1p-1074,
                             MIN_NORMAL = 0x1p-1022;
  public static final double POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
  public static final int SIZE = Long.SIZE, BYTES = Long.BYTES;
  public static native long doubleToRawLongBits(double value);
  public static native double longBitsToDouble(long bits);
  public static long doubleToLongBits(double value) {
    return value != value ? 0x7ff8L << 48 : doubleToRawLongBits(value);
  }
  public static double parseDouble(String text) { return Numbers.parseDecimal(text, false); }
  public static String toString(double value) { return Numbers.toString(value, false); }
  public static boolean isNaN(double value) { return value != value; }
  public static boolean isInfinite(double value) { return Math.abs(value) > MAX_VALUE; }
  public static boolean isFinite(double value) { return Math.abs(value) <= MAX_VALUE; }
  public boolean isNaN() { return isNaN(value); }
  public boolean isInfinite() { return isInfinite(value); }
  public static String toHexString(double value) {
    if (!isFinite(value)) return toString(value);
    long bits = doubleToRawLongBits(value);
    String fraction =
        Long.toHexString(bits & (1L << 52) - 1 | 1L << 52).substring(1).replaceFirst("(?<=.)0+$", "");
    int exponent = Math.getExponent(value);
    return (bits < 0 ? "-0x" : "0x") + (exponent < -1022 ? "0." : "1.") + fraction + "p"
        + (value == 0 ? 0 : Math.max(exponent, -1022));
  }
}
