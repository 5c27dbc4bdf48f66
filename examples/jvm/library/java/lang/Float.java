package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;

public final class Float extends Number implements Comparable<Float>, Constable, ConstantDesc {
  public static final Class<Float> TYPE = (Class<Float>) Class.primitive('F');
  private final float value;

  public Float(float value) { this.value = value; }
  public static Float valueOf(float value) { return new Float(value); }
  public static Float valueOf(String text) { return valueOf(parseFloat(text)); }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return value; }
  public double doubleValue() { return (double) value; }
  public boolean equals(Object other) { return other instanceof Float box && compare(value, box.value) == 0; }
  public int hashCode() { return Integer.hashCode(floatToIntBits(value)); }
  public static int hashCode(float value) { return Integer.hashCode(floatToIntBits(value)); }
  public int compareTo(Float other) { return compare(value, other.value); }
  public static int compare(float a, float b) {
    return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
  }
  public String toString() { return toString(value); }
  public static float sum(float a, float b) { return a + b; }
  public static float min(float a, float b) { return Math.min(a, b); }
  public static float max(float a, float b) { return Math.max(a, b); }
  public static final float MAX_VALUE = 0x1.fffffep127f, MIN_VALUE = 0x1p-149f, MIN_NORMAL = 0x1p-126f;
  public static final float POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
  public static final int SIZE = Integer.SIZE, BYTES = Integer.BYTES;
  public static native int floatToRawIntBits(float value);
  public static native float intBitsToFloat(int bits);
  public static int floatToIntBits(float value) {
    return value != value ? 0x7fc00000 : floatToRawIntBits(value);
  }
  public static float parseFloat(String text) { return (float) Numbers.parseDecimal(text, true); }
  public static String toString(float value) { return Numbers.toString(value, true); }
  public static boolean isNaN(float value) { return value != value; }
  public static boolean isInfinite(float value) { return Math.abs(value) > MAX_VALUE; }
  public static boolean isFinite(float value) { return Math.abs(value) <= MAX_VALUE; }
  public boolean isNaN() { return isNaN(value); }
  public boolean isInfinite() { return isInfinite(value); }
}
