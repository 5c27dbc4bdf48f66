package java.lang;

import java.lang.constant.Constable;

public final class Byte extends Number implements Comparable<Byte>, Constable {
  public static final Class<Byte> TYPE = (Class<Byte>) Class.primitive('B');
  private static final Byte[] SMALL = new Byte[256];
  private final byte value;

  public Byte(byte value) { this.value = value; }
  public static Byte valueOf(byte value) {
    Byte box = SMALL[(int) value + 128];
    return box != null ? box : firstBox(value);
  }
  private static synchronized Byte firstBox(byte value) {
    int at = (int) value + 128;
    if (SMALL[at] == null) SMALL[at] = new Byte(value);
    return SMALL[at];
  }
  public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }
  public boolean equals(Object other) { return other instanceof Byte box && value == box.value; }
  public int hashCode() { return value; }
  public static int hashCode(byte value) { return value; }
  public int compareTo(Byte other) { return compare(value, other.value); }
  public static int compare(byte a, byte b) { return a - b; }
  public String toString() { return toString(value); }
  public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
  public static final int SIZE = 8, BYTES = 1;
  public static byte parseByte(String text) { return parseByte(text, 10); }
  public static byte parseByte(String text, int radix) {
    int value = Integer.parseInt(text, radix);
    if (value != (byte) value)
      throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    return (byte) value;
  }
  public static String toString(byte value) { return Integer.toString(value); }
  public static int toUnsignedInt(byte value) { return value & 0xff; }
  public static long toUnsignedLong(byte value) { return toUnsignedInt(value); }
}
