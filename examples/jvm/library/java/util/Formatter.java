package java.util;

import java.math.*;

/** printf, without the conversions of dates and of hexadecimal floats. */
public final class Formatter {
  private final StringBuilder out;
  private String flags;
  private int width, precision, at;
  public Formatter() { this(new StringBuilder()); }
  public Formatter(Appendable out) { this.out = (StringBuilder) out; }
  public String toString() { return out.toString(); }
  public void close() {}
  private boolean has(char flag) { return flags.indexOf(flag) >= 0; }
  private int number(String text) {
    int value = -1;
    while (Character.isDigit(peek(text, at))) value = Math.max(value, 0) * 10 + text.charAt(at++) - '0';
    return value;
  }
  public Formatter format(String text, Object... arguments) {
    int next = 0, index = -1;
    at = 0;
    for (int start; (start = text.indexOf('%', at)) >= 0;) {
      out.append(text.substring(at, start));
      at = start + 1;
      int given = number(text);
      if (peek(text, at++) != '$') {
        given = -1;
        at = start + 1;
      }
      int firstFlag = at;
      while (at < text.length() && "-#+ 0,(<".indexOf(text.charAt(at)) >= 0) at++;
      flags = text.substring(firstFlag, at);
      width = number(text);
      precision = -1;
      if (peek(text, at) == '.') {
        at++;
        precision = number(text);
      }
      char conversion = at < text.length() ? text.charAt(at++) : '?';
      if ("%nbBcCdeEfgGhHosSxX".indexOf(conversion) < 0)
        throw new UnknownFormatConversionException("Conversion = '" + peek(text, start + 1) + "'");
      String piece = conversion == 'n' ? "\n" : "%";
      if (conversion != 'n' && conversion != '%') {
        if (!has('<')) index = given > 0 ? given - 1 : next++;
        if (arguments != null && index >= arguments.length)
          throw new MissingFormatArgumentException("Format specifier '" + text.substring(start, at) + "'");
        piece = convert(Character.toLowerCase(conversion), arguments == null ? null : arguments[index]);
        if (conversion < 'a') piece = piece.toUpperCase();
      }
      String padding = " ".repeat(Math.max(0, width - piece.length()));
      out.append(has('-') ? piece : padding).append(has('-') ? padding : piece);
    }
    out.append(text.substring(at));
    return this;
  }
  private static char peek(String text, int i) { return i < text.length() ? text.charAt(i) : '%'; }
  private String cut(String text) {
    return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
  }
  private String convert(char conversion, Object value) {
    if (conversion == 'b') return cut(String.valueOf(value != null && !Boolean.FALSE.equals(value)));
    if (conversion == 's' || value == null) return cut(String.valueOf(value));
    if (conversion == 'h') return Integer.toHexString(value.hashCode());
    int bits = value instanceof Integer ? 32
        : value instanceof Long         ? 64
        : value instanceof Short        ? 16
        : value instanceof Byte         ? 8
                                        : 0;
    if (conversion == 'c') {
      if (value instanceof Character) return value.toString();
      if (bits != 0 && bits < 64) return Character.toString(((Number) value).intValue());
    } else if (conversion == 'd') {
      if (bits != 0 || value instanceof BigInteger) return signed(value.toString());
    } else if (conversion == 'x' || conversion == 'o') {
      int radix = conversion == 'x' ? 16 : 8;
      String prefix = !has('#') ? "" : radix == 16 ? "0x" : "0";
      if (bits != 0)
        return zeroFilled(
            prefix, Long.toUnsignedString(((Number) value).longValue() & -1L >>> 64 - bits, radix), "");
      if (value instanceof BigInteger big) return signed(big.toString(radix));
    } else if (value instanceof BigDecimal big) {
      return signed((big.signum() < 0 ? "-" : "") + decimal(conversion, big.abs()));
    } else if (value instanceof Double || value instanceof Float) {
      double x = ((Number) value).doubleValue();
      if (!Double.isFinite(x)) return x > 0 && has('+') ? "+Infinity" : Double.toString(x);
      return signed(
          (Double.compare(x, 0) < 0 ? "-" : "") + decimal(conversion, BigDecimal.valueOf(Math.abs(x))));
    }
    throw new IllegalFormatConversionException(conversion + " != " + value.getClass().getName());
  }
  /** Java rounds the shortest decimal form of a double, half up, and not its exact value. */
  private String decimal(char conversion, BigDecimal value) {
    int places = precision < 0 ? 6 : precision;
    if (conversion != 'f') {
      int digits = conversion == 'g' ? Math.max(places, 1) : places + 1;
      value = value.round(new MathContext(digits));
      int exponent = value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
      if (conversion == 'e' || exponent < -4 || exponent >= digits)
        return value.movePointLeft(exponent).setScale(digits - 1, RoundingMode.HALF_UP).toPlainString()
            + (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
      places = digits - 1 - exponent;
    }
    return value.setScale(places, RoundingMode.HALF_UP).toPlainString();
  }
  private String signed(String text) {
    boolean negative = text.startsWith("-");
    StringBuilder digits = new StringBuilder(negative ? text.substring(1) : text);
    if (has(','))
      for (int i = (text.contains(".") ? digits.indexOf(".") : digits.length()) - 3; i > 0; i -= 3)
        digits.insert(i, ',');
    if (negative && has('(')) return zeroFilled("(", digits.toString(), ")");
    return zeroFilled(negative ? "-" : has('+') ? "+" : has(' ') ? " " : "", digits.toString(), "");
  }
  private String zeroFilled(String prefix, String digits, String suffix) {
    return prefix
        + (has('0') ? "0".repeat(Math.max(0, width - prefix.length() - digits.length() - suffix.length()))
                    : "")
        + digits + suffix;
  }
}
