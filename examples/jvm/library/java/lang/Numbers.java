package java.lang;

/** Numbers to and from text, for the boxes. */
final class Numbers {
  /** The fewest digits that name a positive value, as in "1.25e+02". */
  private static native String shortest(double value, boolean isFloat);
  private static native double convert(String text, boolean isFloat);
  static String toString(double value, boolean isFloat) {
    if (value != value) return "NaN";
    if (Double.doubleToRawLongBits(value) < 0) return "-".concat(toString(-value, isFloat));
    if (value == 0) return "0.0";
    if (value > Double.MAX_VALUE) return "Infinity";
    String text = shortest(value, isFloat);
    int e = text.indexOf('e'), exponent = Integer.parseInt(text.substring(e + 1));
    if (exponent < -3 || exponent >= 7) return text.substring(0, e) + "E" + exponent;
    StringBuilder digits = new StringBuilder(24);
    for (int i = exponent; i < 0; i++) digits.append('0');
    digits.append(text.charAt(0));
    if (e > 3 || text.charAt(2) != '0') digits.append(text.substring(2, e));
    int point = Math.max(exponent, 0) + 1;
    while (digits.length() <= point) digits.append('0');
    return digits.insert(point, ".").toString();
  }
  static double parseDecimal(String original, boolean isFloat) {
    String text = original.trim();
    if (text.isEmpty()) throw new NumberFormatException("empty String");
    if (text.equals("NaN")) return Double.NaN;
    if (text.indexOf('.') != text.lastIndexOf('.')) throw new NumberFormatException("multiple points");
    String unsigned = text.charAt(0) == '-' || text.charAt(0) == '+' ? text.substring(1) : text;
    if (unsigned.equals("Infinity")) return convert(text, isFloat);
    if ("dDfF".indexOf(text.charAt(text.length() - 1)) >= 0) text = text.substring(0, text.length() - 1);
    double value =
        unsigned.isEmpty() || Character.isLetter(unsigned.charAt(0)) ? Double.NaN : convert(text, isFloat);
    if (value != value) throw malformed(original.trim(), 10);
    return value;
  }
  /** For a switch on a box. The VM calls it. */
  static boolean matches(Object box, int label) {
    return box instanceof Number n ? n.intValue() == label : box instanceof Character c && c == label;
  }
  static String unsigned(long value, int radix) {
    if (radix < 2 || radix > 36) radix = 10;
    char[] digits = new char[64];
    int at = 64;
    do {
      long rest = value < 0 ? Long.divideUnsigned(value, radix) : value / radix;
      digits[--at] = Character.forDigit((int) (value - rest * radix), radix);
      value = rest;
    } while (value != 0);
    return new String(digits, at, 64 - at);
  }
  static long parse(String text, int radix, long min, long max) {
    if (text == null) throw new NumberFormatException("Cannot parse null string");
    char[] chars = text.value;
    boolean negative = chars.length > 1 && chars[0] == '-';
    if (chars.length == 0) throw malformed(text, radix);
    // Counts downwards, since the least value has no opposite.
    long limit = negative ? min : -max, value = 0;
    for (int i = negative || chars.length > 1 && chars[0] == '+' ? 1 : 0; i < chars.length; i++) {
      int digit = Character.digit((int) chars[i], radix);
      if (digit < 0 || value < limit / radix || value * radix < limit + digit) throw malformed(text, radix);
      value = value * radix - digit;
    }
    return negative ? value : -value;
  }
  private static NumberFormatException malformed(String text, int radix) {
    return new NumberFormatException(
        "For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
  }
}
