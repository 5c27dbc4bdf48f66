package java.lang;

import java.io.Serializable;
import java.lang.constant.Constable;

public final class Boolean implements Serializable, Comparable<Boolean>, Constable {
  public static final Class<Boolean> TYPE = (Class<Boolean>) Class.primitive('Z');
  private final boolean value;

  public Boolean(boolean value) { this.value = value; }
  public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }
  public boolean booleanValue() { return value; }
  public boolean equals(Object other) { return other instanceof Boolean box && value == box.value; }
  public int hashCode() { return value ? 1231 : 1237; }
  public static int hashCode(boolean value) { return value ? 1231 : 1237; }
  public int compareTo(Boolean other) { return compare(value, other.value); }
  public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
  public String toString() { return toString(value); }
  public static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);
  public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
  public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
  public static boolean getBoolean(String property) { return parseBoolean(System.getProperty(property)); }
  public static String toString(boolean value) { return value ? "true" : "false"; }
  public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
  public static boolean logicalOr(boolean a, boolean b) { return a || b; }
  public static boolean logicalXor(boolean a, boolean b) { return a ^ b; }
}
