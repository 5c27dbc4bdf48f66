package java.lang;

import java.util.concurrent.ThreadLocalRandom;

public final class Math {
  public static final double PI = 3.141592653589793, E = 2.718281828459045, TAU = 2 * PI;
  private Math() {}
  public static native double sqrt(double x);
  public static native double cbrt(double x);
  public static native double sin(double x);
  public static native double cos(double x);
  public static native double tan(double x);
  public static native double asin(double x);
  public static native double acos(double x);
  public static native double atan(double x);
  public static native double sinh(double x);
  public static native double cosh(double x);
  public static native double tanh(double x);
  public static native double exp(double x);
  public static native double expm1(double x);
  public static native double log(double x);
  public static native double log10(double x);
  public static native double log1p(double x);
  public static native double floor(double x);
  public static native double ceil(double x);
  public static native double rint(double x);
  public static native double pow(double x, double y);
  public static native double atan2(double x, double y);
  public static native double hypot(double x, double y);
  public static native double IEEEremainder(double x, double y);
  public static native double nextAfter(double x, double y);
  public static native double fma(double x, double y, double z);
  public static double random() { return ThreadLocalRandom.current().nextDouble(); }
  public static double toRadians(double degrees) { return degrees * (PI / 180); }
  public static double toDegrees(double radians) { return radians * (180 / PI); }
  public static long round(double x) {
    double below = floor(x);
    return (long) (x - below >= 0.5 ? below + 1 : below);
  }
  public static int round(float x) { return (int) (double) round((double) x); }
  public static double nextUp(double x) { return nextAfter(x, Double.POSITIVE_INFINITY); }
  public static double nextDown(double x) { return nextAfter(x, Double.NEGATIVE_INFINITY); }
  public static double ulp(double x) {
    x = abs(x);
    return x == Double.MAX_VALUE ? 0x1p971 : Double.isInfinite(x) ? x : nextUp(x) - x;
  }
  public static float ulp(float x) {
    x = abs(x);
    return x == Float.MAX_VALUE ? 0x1p104f
        : Float.isFinite(x)     ? Float.intBitsToFloat(Float.floatToIntBits(x) + 1) - x
                                : x;
  }
  public static double scalb(double x, int exponent) {
    return x * pow(2, exponent / 2) * pow(2, exponent - exponent / 2);
  }
  public static int getExponent(double x) {
    return (int) (Double.doubleToRawLongBits(x) >> 52 & 0x7ff) - 1023;
  }
  public static double copySign(double size, double sign) {
    return Double.doubleToRawLongBits(sign) < 0 ? -abs(size) : abs(size);
  }
  public static int toIntExact(long x) {
    if (x != (int) x) throw new ArithmeticException("integer overflow");
    return (int) x;
  }
  private static long exact(long result, boolean overflowed) {
    if (overflowed) throw new ArithmeticException("long overflow");
    return result;
  }
  public static int addExact(int a, int b) { return toIntExact((long) a + b); }
  public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
  public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
  public static long addExact(long a, long b) { return exact(a + b, a + b < a != b < 0); }
  public static long subtractExact(long a, long b) { return exact(a - b, a - b > a != b < 0); }
  public static long multiplyExact(long a, long b) { return exact(a * b, multiplyHigh(a, b) != a * b >> 63); }
  public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
  public static native long multiplyHigh(long a, long b);
  public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
  public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
  public static int clamp(long x, int low, int high) { return (int) min(high, max(x, low)); }
  public static long clamp(long x, long low, long high) { return min(high, max(x, low)); }
  public static double clamp(double x, double low, double high) { return min(high, max(x, low)); }
  public static int abs(int x) { return x < 0 ? -x : x; }
  public static int min(int a, int b) { return a < b ? a : b; }
  public static int max(int a, int b) { return a > b ? a : b; }
  public static int floorDiv(int a, int b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
  public static int ceilDiv(int a, int b) { return a % b != 0 && (a ^ b) >= 0 ? a / b + 1 : a / b; }
  public static int floorMod(int a, int b) {
    int rest = a % b;
    return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
  }
  public static int negateExact(int x) { return subtractExact(0, x); }
  public static int absExact(int x) { return x < 0 ? negateExact(x) : x; }
  public static int incrementExact(int x) { return addExact(x, 1); }
  public static int decrementExact(int x) { return subtractExact(x, 1); }
  public static long abs(long x) { return x < 0 ? -x : x; }
  public static long min(long a, long b) { return a < b ? a : b; }
  public static long max(long a, long b) { return a > b ? a : b; }
  public static long floorDiv(long a, long b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
  public static long ceilDiv(long a, long b) { return a % b != 0 && (a ^ b) >= 0 ? a / b + 1 : a / b; }
  public static long floorMod(long a, long b) {
    long rest = a % b;
    return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
  }
  public static long negateExact(long x) { return subtractExact(0, x); }
  public static long absExact(long x) { return x < 0 ? negateExact(x) : x; }
  public static long incrementExact(long x) { return addExact(x, 1); }
  public static long decrementExact(long x) { return subtractExact(x, 1); }
  public static float abs(float x) { return x <= 0 ? 0 - x : x; }
  public static float min(float a, float b) {
    return a < b ? a : b < a ? b : a != b ? a + b : 1 / a < 0 ? a : b;
  }
  public static float max(float a, float b) {
    return a > b ? a : b > a ? b : a != b ? a + b : 1 / a < 0 ? b : a;
  }
  public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
  public static double abs(double x) { return x <= 0 ? 0 - x : x; }
  public static double min(double a, double b) {
    return a < b ? a : b < a ? b : a != b ? a + b : 1 / a < 0 ? a : b;
  }
  public static double max(double a, double b) {
    return a > b ? a : b > a ? b : a != b ? a + b : 1 / a < 0 ? b : a;
  }
  public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
  public static int ceilMod(int a, int b) { return a - ceilDiv(a, b) * b; }
  public static long multiplyFull(int a, int b) { return (long) a * b; }
  public static float copySign(float size, float sign) {
    return (float) copySign((double) size, (double) sign);
  }
  public static float nextUp(float x) {
    return x != x || x == Float.POSITIVE_INFINITY
        ? x
        : Float.intBitsToFloat(Float.floatToIntBits(x + 0f) + (x >= 0 ? 1 : -1));
  }
  public static float nextDown(float x) { return -nextUp(-x); }
}
