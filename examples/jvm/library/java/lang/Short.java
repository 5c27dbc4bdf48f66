package java.lang;

import java.lang.constant.Constable;

public final class Short extends Number implements Comparable<Short>, Constable {
  public static final Class<Short> TYPE = (Class<Short>) Class.primitive('S');
  private static final Short[] SMALL = new Short[256];
  private final short value;

  public Short(short value) { this.value = value; }
  public static Short valueOf(short value) {
    if (value < -128 || value > 127) return new Short(value);
    Short box = SMALL[(int) value + 128];
    return box != null ? box : firstBox(value);
  }
  private static synchronized Short firstBox(short value) {
    int at = (int) value + 128;
    if (SMALL[at] == null) SMALL[at] = new Short(value);
    return SMALL[at];
  }
  public static Short valueOf(String text) { return valueOf(parseShort(text)); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
  public boolean equals(Object other) { return other instanceof Short box && value == box.value; }
  public int hashCode() { return value; }
  public static int hashCode(short value) { return value; }
  public int compareTo(Short other) { return compare(value, other.value); }
  public static int compare(short a, short b) { return a - b; }
  public String toString() { return toString(value); }
  public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
  public static final int SIZE = 16, BYTES = 2;
  public static short parseShort(String text) { return parseShort(text, 10); }
  public static short parseShort(String text, int radix) {
    int value = Integer.parseInt(text, radix);
    if (value != (short) value)
      throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    return (short) value;
  }
  public static String toString(short value) { return Integer.toString(value); }
  public static int toUnsignedInt(short value) { return value & 0xffff; }
  public static long toUnsignedLong(short value) { return toUnsignedInt(value); }
}
