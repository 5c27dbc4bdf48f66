package java.math;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * A sign, and digits in base 2^32 with the least first and no zero last. The methods are those taught in
 * school.
 */
public class BigInteger extends Number implements Comparable<BigInteger> {
  public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
  private static final long MASK = 0xffffffffL;
  private final int sign;
  private final int[] digits;
  private BigInteger(int sign, int[] all) {
    int length = all.length;
    while (length > 0 && all[length - 1] == 0) length--;
    digits = length == all.length ? all : new int[length];
    if (digits != all) System.arraycopy(all, 0, digits, 0, length);
    this.sign = length == 0 ? 0 : sign;
  }
  public BigInteger(String text) { this(text, 10); }
  public BigInteger(String text, int radix) { this(text.startsWith("-") ? -1 : 1, parse(text, radix)); }
  public static BigInteger valueOf(long value) {
    long size = Math.abs(value);
    return new BigInteger(value < 0 ? -1 : 1, new int[] {(int) size, (int) (size >>> 32)});
  }
  private static int[] parse(String text, int radix) {
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if (start == text.length()) throw new NumberFormatException("Zero length BigInteger");
    int[] all = new int[text.length() / 6 + 1];
    for (int i = start; i < text.length(); i++) {
      long carry = Character.digit(text.charAt(i), radix);
      if (carry < 0) throw new NumberFormatException("For input string: \"" + text + "\"");
      for (int j = 0; j < all.length; j++, carry >>>= 32) all[j] = (int) (carry += (all[j] & MASK) * radix);
    }
    return all;
  }
  private long digit(int i) { return i >= 0 && i < digits.length ? digits[i] & MASK : 0; }
  private int compareSize(BigInteger other) {
    int i = Math.max(digits.length, other.digits.length) - 1;
    while (i > 0 && digit(i) == other.digit(i)) i--;
    return Long.compare(digit(i), other.digit(i));
  }
  public int signum() { return sign; }
  public BigInteger negate() { return new BigInteger(-sign, digits); }
  public BigInteger abs() { return sign < 0 ? negate() : this; }
  public BigInteger add(BigInteger other) {
    if (compareSize(other) < 0) return other.add(this);
    int[] sum = new int[digits.length + 1];
    long carry = 0, direction = sign * other.sign;
    for (int i = 0; i < sum.length; i++, carry >>= 32)
      sum[i] = (int) (carry += digit(i) + direction * other.digit(i));
    return new BigInteger(sign, sum);
  }
  public BigInteger subtract(BigInteger other) { return add(other.negate()); }
  public BigInteger multiply(BigInteger other) {
    int[] a = digits, b = other.digits, product = new int[a.length + b.length];
    for (int j = 0; j < b.length; j++) {
      long carry = 0, factor = b[j] & MASK;
      for (int i = 0; i < a.length; i++, carry >>>= 32)
        product[i + j] = (int) (carry += (a[i] & MASK) * factor + (product[i + j] & MASK));
      product[a.length + j] = (int) carry;
    }
    return new BigInteger(sign * other.sign, product);
  }
  /**
   * Long division. With the divisor's top bit set, a digit guessed from the top digits is at most 2 too
   * large.
   */
  public BigInteger[] divideAndRemainder(BigInteger other) {
    if (other.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
    if (compareSize(other) < 0) return new BigInteger[] {ZERO, this};
    int shift = Integer.numberOfLeadingZeros(other.digits[other.digits.length - 1]), n = other.digits.length;
    int[] divisor = other.shiftLeft(shift).digits,
          rest = Arrays.copyOf(shiftLeft(shift).digits, digits.length + 1),
          quotient = new int[rest.length - n];
    for (int at = quotient.length - 1; at >= 0; at--) {
      long guess = Math.min(MASK,
               Long.divideUnsigned(
                   (long) rest[at + n] << 32 | rest[at + n - 1] & MASK, divisor[n - 1] & MASK)),
           borrow = 0;
      for (int i = 0; i < n; i++) {
        long product = guess * (divisor[i] & MASK) + borrow,
             difference = (rest[at + i] & MASK) - (product & MASK);
        rest[at + i] = (int) difference;
        borrow = (product >>> 32) - (difference >> 32);
      }
      for (long top = (rest[at + n] & MASK) - borrow; top < 0; guess--) {
        long carry = 0;
        for (int i = 0; i < n; i++, carry >>>= 32)
          rest[at + i] = (int) (carry += (rest[at + i] & MASK) + (divisor[i] & MASK));
        top += carry;
      }
      rest[at + n] = 0;
      quotient[at] = (int) guess;
    }
    return new BigInteger[] {
        new BigInteger(sign * other.sign, quotient), new BigInteger(sign, rest).shiftRight(shift)};
  }
  public BigInteger divide(BigInteger other) { return divideAndRemainder(other)[0]; }
  public BigInteger remainder(BigInteger other) { return divideAndRemainder(other)[1]; }
  public BigInteger mod(BigInteger modulus) {
    if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
    BigInteger rest = remainder(modulus);
    return rest.sign < 0 ? rest.add(modulus) : rest;
  }
  public BigInteger pow(int exponent) {
    if (exponent < 0) throw new ArithmeticException("Negative exponent");
    if (exponent < 2) return exponent == 0 ? ONE : this;
    BigInteger even = multiply(this).pow(exponent / 2);
    return exponent % 2 == 0 ? even : even.multiply(this);
  }
  public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
    if (exponent.sign < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
    BigInteger result = ONE.mod(modulus);
    for (int i = exponent.bitLength() - 1; i >= 0; i--) {
      result = result.multiply(result).mod(modulus);
      if (exponent.testBit(i)) result = result.multiply(this).mod(modulus);
    }
    return result;
  }
  public BigInteger modInverse(BigInteger modulus) {
    BigInteger a = mod(modulus), b = modulus, x = ONE, y = ZERO;
    while (b.sign != 0) {
      BigInteger[] parts = a.divideAndRemainder(b);
      BigInteger next = x.subtract(parts[0].multiply(y));
      a = b;
      b = parts[1];
      x = y;
      y = next;
    }
    if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
    return x.mod(modulus);
  }
  public BigInteger gcd(BigInteger other) {
    BigInteger a = abs();
    for (BigInteger b = other.abs(); b.sign != 0;) b = a.remainder(a = b);
    return a;
  }
  public BigInteger sqrt() {
    if (sign < 0) throw new ArithmeticException("Negative BigInteger");
    if (sign == 0) return this;
    for (BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1), next;; root = next) {
      next = root.add(divide(root)).shiftRight(1);
      if (next.compareTo(root) >= 0) return root;
    }
  }
  /** Miller and Rabin's test, with the first 13 primes as witnesses. */
  public boolean isProbablePrime(int certainty) {
    BigInteger n = abs(), last = n.subtract(ONE);
    if (last.sign <= 0) return false;
    int twos = last.getLowestSetBit();
    for (int witness : new int[] {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
      if (n.equals(valueOf(witness))) return true;
      BigInteger x = valueOf(witness).modPow(last.shiftRight(twos), n);
      if (x.equals(ONE)) continue;
      for (int i = 1; i < twos && !x.equals(last); i++) x = x.multiply(x).mod(n);
      if (!x.equals(last)) return false;
    }
    return true;
  }
  public BigInteger nextProbablePrime() {
    BigInteger n = add(ONE);
    while (!n.isProbablePrime(100)) n = n.add(ONE);
    return n;
  }
  public BigInteger shiftLeft(int by) {
    if (by < 0 && sign < 0) return not().shiftLeft(by).not();
    int whole = by >> 5;
    int[] moved = new int[Math.max(0, digits.length + whole + 1)];
    for (int i = 0; i < moved.length; i++)
      moved[i] = (int) ((digit(i - whole) << 32 | digit(i - whole - 1)) >>> 32 - (by & 31));
    return new BigInteger(sign, moved);
  }
  public BigInteger shiftRight(int by) { return shiftLeft(-by); }
  public BigInteger not() { return negate().subtract(ONE); }
  /** Works on two's complement, in which a negative number has the bits of not(), inverted. */
  private BigInteger bitwise(BigInteger other, IntBinaryOperator f) {
    BigInteger a = sign < 0 ? not() : this, b = other.sign < 0 ? other.not() : other;
    int flipA = sign >> 1, flipB = other.sign >> 1, flip = f.applyAsInt(flipA, flipB);
    int[] bits = new int[Math.max(a.digits.length, b.digits.length)];
    Arrays.setAll(bits, i -> f.applyAsInt((int) a.digit(i) ^ flipA, (int) b.digit(i) ^ flipB) ^ flip);
    return flip == 0 ? new BigInteger(1, bits) : new BigInteger(1, bits).not();
  }
  public BigInteger and(BigInteger other) { return bitwise(other, (a, b) -> a & b); }
  public BigInteger or(BigInteger other) { return bitwise(other, (a, b) -> a | b); }
  public BigInteger xor(BigInteger other) { return bitwise(other, (a, b) -> a ^ b); }
  public BigInteger setBit(int i) { return or(ONE.shiftLeft(i)); }
  public boolean testBit(int i) {
    return sign < 0 ? !not().testBit(i) : (digit(i >> 5) >>> (i & 31) & 1) != 0;
  }
  public int getLowestSetBit() {
    int i = 0;
    while (sign != 0 && !testBit(i)) i++;
    return sign == 0 ? -1 : i;
  }
  public int bitLength() {
    return sign < 0 ? not().bitLength()
        : sign == 0 ? 0
                    : 32 * digits.length - Integer.numberOfLeadingZeros(digits[digits.length - 1]);
  }
  public int bitCount() {
    return sign < 0 ? not().bitCount() : Arrays.stream(digits).map(Integer::bitCount).sum();
  }
  public int compareTo(BigInteger other) {
    return sign != other.sign ? Integer.compare(sign, other.sign) : sign * compareSize(other);
  }
  public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
  public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
  public boolean equals(Object other) { return other instanceof BigInteger big && compareTo(big) == 0; }
  public int hashCode() {
    int hash = 0;
    for (int i = digits.length - 1; i >= 0; i--) hash = 31 * hash + digits[i];
    return sign * hash;
  }
  public long longValue() { return sign * (digit(1) << 32 | digit(0)); }
  public int intValue() { return (int) longValue(); }
  public long longValueExact() {
    if (bitLength() > 63) throw new ArithmeticException("BigInteger out of long range");
    return longValue();
  }
  public int intValueExact() {
    if (bitLength() > 31) throw new ArithmeticException("BigInteger out of int range");
    return intValue();
  }
  public float floatValue() { return Float.parseFloat(toString()); }
  public double doubleValue() { return Double.parseDouble(toString()); }
  public String toString() { return toString(10); }
  public String toString(int radix) {
    if (sign == 0) return "0";
    long chunk = radix;
    while (chunk * radix < 1L << 31) chunk *= radix;
    StringBuilder text = new StringBuilder();
    int[] rest = digits.clone();
    for (int top = rest.length; top > 0;) {
      long carry = 0;
      for (int i = top - 1; i >= 0; i--, carry %= chunk)
        rest[i] = (int) ((carry = carry << 32 | rest[i] & MASK) / chunk);
      if (rest[top - 1] == 0) top--;
      for (long place = 1; place < chunk && (top > 0 || carry > 0); place *= radix, carry /= radix)
        text.append(Character.forDigit((int) (carry % radix), radix));
    }
    return text.append(sign < 0 ? "-" : "").reverse().toString();
  }
  public BigInteger clearBit(int i) { return and(ONE.shiftLeft(i).not()); }
  public BigInteger flipBit(int i) { return xor(ONE.shiftLeft(i)); }
}
