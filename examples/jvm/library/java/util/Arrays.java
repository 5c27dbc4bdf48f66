package java.util;

import java.lang.reflect.Array;
import java.util.function.*;
import java.util.stream.*;

public final class Arrays {
  private Arrays() {}
  private static void checkRange(int length, int from, int to) {
    if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
  }
  private static <A> A copy(Object array, int length, int from, int to, Class<?> type) {
    if (from > to && from > 0) throw new IllegalArgumentException(from + " > " + to);
    Object result = Array.newInstance(type.getComponentType(), to - from);
    System.arraycopy(array, from, result, 0, Math.min(length, to) - from);
    return (A) result;
  }
  private static String text(Object array, boolean deep) {
    if (array == null) return "null";
    StringJoiner all = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < Array.getLength(array); i++) {
      Object e = Array.get(array, i);
      all.add(!deep || !isArray(e) ? String.valueOf(e) : e == array ? "[...]" : text(e, true));
    }
    return all.toString();
  }
  private static int hash(Object array, boolean deep) {
    if (array == null) return 0;
    int hash = 1;
    for (int i = 0; i < Array.getLength(array); i++) {
      Object e = Array.get(array, i);
      hash = 31 * hash + (deep && isArray(e) ? hash(e, true) : Objects.hashCode(e));
    }
    return hash;
  }
  static boolean same(Object a, Object b, boolean deep) {
    if (!isArray(a) || !isArray(b)) return Objects.equals(a, b);
    if (a.getClass() != b.getClass() && !(a instanceof Object[] && b instanceof Object[])
        || Array.getLength(a) != Array.getLength(b))
      return false;
    for (int i = 0; i < Array.getLength(a); i++) {
      Object x = Array.get(a, i), y = Array.get(b, i);
      if (!(deep ? same(x, y, true) : Objects.equals(x, y))) return false;
    }
    return true;
  }
  private static boolean isArray(Object value) { return value != null && value.getClass().isArray(); }
  private static native void sortPrimitives(Object array, int from, int to);
  public static String deepToString(Object[] a) { return text(a, true); }
  public static int deepHashCode(Object[] a) { return hash(a, true); }
  public static boolean deepEquals(Object[] a, Object[] b) { return same(a, b, true); }
  public static <T> List<T> asList(T... a) {
    Objects.requireNonNull(a);
    return new AbstractList<T>() {
      public int size() { return a.length; }
      public T get(int i) { return a[i]; }
      public T set(int i, T e) {
        T old = a[i];
        a[i] = e;
        return old;
      }
    };
  }
  public static <T, U> T[] copyOf(U[] a, int length, Class<? extends T[]> type) {
    return copy(a, a.length, 0, length, type);
  }
  public static void sort(Object[] a) { sort(a, 0, a.length, null); }
  public static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
  public static <T> void sort(T[] a, Comparator<? super T> order) { sort(a, 0, a.length, order); }
  public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
    checkRange(a.length, from, to);
    mergeSort(a, new Object[(to - from + 1) / 2], from, to, Collections.orNatural(order));
  }
  private static void mergeSort(Object[] a, Object[] spare, int from, int to, Comparator<Object> order) {
    if (to - from < 2) return;
    int middle = from + to >>> 1;
    mergeSort(a, spare, from, middle, order);
    mergeSort(a, spare, middle, to, order);
    if (order.compare(a[middle], a[middle - 1]) >= 0) return;
    int count = middle - from;
    System.arraycopy(a, from, spare, 0, count);
    for (int left = 0, right = middle, at = from; left < count;)
      a[at++] = right < to && order.compare(a[right], spare[left]) < 0 ? a[right++] : spare[left++];
  }
  public static int binarySearch(Object[] a, Object key) { return binarySearch(a, key, null); }
  public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
    return Collections.binarySearch(asList(a), key, order);
  }
  public static <T> void setAll(T[] a, IntFunction<? extends T> f) {
    for (int i = 0; i < a.length; i++) a[i] = f.apply(i);
  }
  public static <T> Stream<T> stream(T[] a) { return asList(a).stream(); }
  public static <T> Stream<T> stream(T[] a, int from, int to) { return asList(a).subList(from, to).stream(); }
  public static String toString(Object[] a) { return text(a, false); }
  public static int hashCode(Object[] a) { return hash(a, false); }
  public static boolean equals(Object[] a, Object[] b) { return same(a, b, false); }
  public static <T> T[] copyOf(T[] a, int length) { return copyOfRange(a, 0, length); }
  public static <T> T[] copyOfRange(T[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }
  public static void fill(Object[] a, int from, int to, Object value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static String toString(int[] a) { return text(a, false); }
  public static int hashCode(int[] a) { return hash(a, false); }
  public static boolean equals(int[] a, int[] b) { return same(a, b, false); }
  public static int[] copyOf(int[] a, int length) { return copyOfRange(a, 0, length); }
  public static int[] copyOfRange(int[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
  public static void fill(int[] a, int from, int to, int value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(int[] a) { sort(a, 0, a.length); }
  public static void sort(int[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(int[] a, int key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(int[] a, int from, int to, int key) {
    return Collections.search(from, to, i -> Integer.compare(a[i], key));
  }
  public static int mismatch(int[] a, int[] b) {
    int common = Math.min(a.length, b.length);
    for (int i = 0; i < common; i++)
      if (a[i] != b[i]) return i;
    return a.length == b.length ? -1 : common;
  }
  public static int compare(int[] a, int[] b) {
    int at = mismatch(a, b);
    return at < 0 || at == a.length || at == b.length ? a.length - b.length : Integer.compare(a[at], b[at]);
  }
  public static IntStream stream(int[] a) { return stream(a, 0, a.length); }
  public static IntStream stream(int[] a, int from, int to) {
    return IntStream.range(from, to).map(i -> a[i]);
  }
  public static void setAll(int[] a, IntUnaryOperator f) {
    for (int i = 0; i < a.length; i++) a[i] = f.applyAsInt(i);
  }
  public static String toString(long[] a) { return text(a, false); }
  public static int hashCode(long[] a) { return hash(a, false); }
  public static boolean equals(long[] a, long[] b) { return same(a, b, false); }
  public static long[] copyOf(long[] a, int length) { return copyOfRange(a, 0, length); }
  public static long[] copyOfRange(long[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
  public static void fill(long[] a, int from, int to, long value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(long[] a) { sort(a, 0, a.length); }
  public static void sort(long[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(long[] a, int from, int to, long key) {
    return Collections.search(from, to, i -> Long.compare(a[i], key));
  }
  public static int mismatch(long[] a, long[] b) {
    int common = Math.min(a.length, b.length);
    for (int i = 0; i < common; i++)
      if (a[i] != b[i]) return i;
    return a.length == b.length ? -1 : common;
  }
  public static int compare(long[] a, long[] b) {
    int at = mismatch(a, b);
    return at < 0 || at == a.length || at == b.length ? a.length - b.length : Long.compare(a[at], b[at]);
  }
  public static LongStream stream(long[] a) { return stream(a, 0, a.length); }
  public static LongStream stream(long[] a, int from, int to) {
    return IntStream.range(from, to).mapToLong(i -> a[i]);
  }
  public static void setAll(long[] a, IntToLongFunction f) {
    for (int i = 0; i < a.length; i++) a[i] = f.applyAsLong(i);
  }
  public static String toString(double[] a) { return text(a, false); }
  public static int hashCode(double[] a) { return hash(a, false); }
  public static boolean equals(double[] a, double[] b) { return same(a, b, false); }
  public static double[] copyOf(double[] a, int length) { return copyOfRange(a, 0, length); }
  public static double[] copyOfRange(double[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
  public static void fill(double[] a, int from, int to, double value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(double[] a) { sort(a, 0, a.length); }
  public static void sort(double[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(double[] a, double key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(double[] a, int from, int to, double key) {
    return Collections.search(from, to, i -> Double.compare(a[i], key));
  }
  public static DoubleStream stream(double[] a) { return stream(a, 0, a.length); }
  public static DoubleStream stream(double[] a, int from, int to) {
    return IntStream.range(from, to).mapToDouble(i -> a[i]);
  }
  public static void setAll(double[] a, IntToDoubleFunction f) {
    for (int i = 0; i < a.length; i++) a[i] = f.applyAsDouble(i);
  }
  public static String toString(float[] a) { return text(a, false); }
  public static int hashCode(float[] a) { return hash(a, false); }
  public static boolean equals(float[] a, float[] b) { return same(a, b, false); }
  public static float[] copyOf(float[] a, int length) { return copyOfRange(a, 0, length); }
  public static float[] copyOfRange(float[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
  public static void fill(float[] a, int from, int to, float value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(float[] a) { sort(a, 0, a.length); }
  public static void sort(float[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(float[] a, float key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(float[] a, int from, int to, float key) {
    return Collections.search(from, to, i -> Float.compare(a[i], key));
  }
  public static String toString(char[] a) { return text(a, false); }
  public static int hashCode(char[] a) { return hash(a, false); }
  public static boolean equals(char[] a, char[] b) { return same(a, b, false); }
  public static char[] copyOf(char[] a, int length) { return copyOfRange(a, 0, length); }
  public static char[] copyOfRange(char[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
  public static void fill(char[] a, int from, int to, char value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(char[] a) { sort(a, 0, a.length); }
  public static void sort(char[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(char[] a, int from, int to, char key) {
    return Collections.search(from, to, i -> Character.compare(a[i], key));
  }
  public static int mismatch(char[] a, char[] b) {
    int common = Math.min(a.length, b.length);
    for (int i = 0; i < common; i++)
      if (a[i] != b[i]) return i;
    return a.length == b.length ? -1 : common;
  }
  public static int compare(char[] a, char[] b) {
    int at = mismatch(a, b);
    return at < 0 || at == a.length || at == b.length ? a.length - b.length : Character.compare(a[at], b[at]);
  }
  public static String toString(byte[] a) { return text(a, false); }
  public static int hashCode(byte[] a) { return hash(a, false); }
  public static boolean equals(byte[] a, byte[] b) { return same(a, b, false); }
  public static byte[] copyOf(byte[] a, int length) { return copyOfRange(a, 0, length); }
  public static byte[] copyOfRange(byte[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
  public static void fill(byte[] a, int from, int to, byte value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(byte[] a) { sort(a, 0, a.length); }
  public static void sort(byte[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(byte[] a, int from, int to, byte key) {
    return Collections.search(from, to, i -> Byte.compare(a[i], key));
  }
  public static int mismatch(byte[] a, byte[] b) {
    int common = Math.min(a.length, b.length);
    for (int i = 0; i < common; i++)
      if (a[i] != b[i]) return i;
    return a.length == b.length ? -1 : common;
  }
  public static int compare(byte[] a, byte[] b) {
    int at = mismatch(a, b);
    return at < 0 || at == a.length || at == b.length ? a.length - b.length : Byte.compare(a[at], b[at]);
  }
  public static String toString(short[] a) { return text(a, false); }
  public static int hashCode(short[] a) { return hash(a, false); }
  public static boolean equals(short[] a, short[] b) { return same(a, b, false); }
  public static short[] copyOf(short[] a, int length) { return copyOfRange(a, 0, length); }
  public static short[] copyOfRange(short[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
  public static void fill(short[] a, int from, int to, short value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
  public static void sort(short[] a) { sort(a, 0, a.length); }
  public static void sort(short[] a, int from, int to) {
    checkRange(a.length, from, to);
    sortPrimitives(a, from, to);
  }
  public static int binarySearch(short[] a, short key) { return binarySearch(a, 0, a.length, key); }
  public static int binarySearch(short[] a, int from, int to, short key) {
    return Collections.search(from, to, i -> Short.compare(a[i], key));
  }
  public static String toString(boolean[] a) { return text(a, false); }
  public static int hashCode(boolean[] a) { return hash(a, false); }
  public static boolean equals(boolean[] a, boolean[] b) { return same(a, b, false); }
  public static boolean[] copyOf(boolean[] a, int length) { return copyOfRange(a, 0, length); }
  public static boolean[] copyOfRange(boolean[] a, int from, int to) {
    return copy(a, a.length, from, to, a.getClass());
  }
  public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
  public static void fill(boolean[] a, int from, int to, boolean value) {
    checkRange(a.length, from, to);
    for (int i = from; i < to; i++) a[i] = value;
  }
}
