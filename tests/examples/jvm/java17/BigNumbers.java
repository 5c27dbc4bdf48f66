import java.math.*;

public class BigNumbers {
  public static void main(String[] args) throws Exception {
    BigInteger f = BigInteger.ONE;
    for (int i = 2; i <= 30; i++) f = f.multiply(BigInteger.valueOf(i));
    BigInteger p = BigInteger.TWO.pow(89).subtract(BigInteger.ONE);
    System.out.println(f + " " + f.divide(p.negate()) + " " + f.mod(p) + " "
        + f.gcd(new BigInteger("123456789012345678900")) + " " + f.sqrt() + " " + f.negate().shiftRight(70)
        + " " + p.toString(16) + " " + f.negate().and(p) + " "
        + BigInteger.TEN.modPow(BigInteger.valueOf(77), p));
    BigDecimal price = new BigDecimal("19.99").multiply(BigDecimal.valueOf(3));
    System.out.println(price + " " + price.divide(new BigDecimal("7"), 3, RoundingMode.HALF_EVEN) + " "
        + BigDecimal.ONE.divide(new BigDecimal(8)) + " " + new BigDecimal(0.1) + " "
        + new BigDecimal("1200.00").stripTrailingZeros() + " "
        + BigDecimal.TEN.divide(new BigDecimal(3), MathContext.DECIMAL32));
  }
}
