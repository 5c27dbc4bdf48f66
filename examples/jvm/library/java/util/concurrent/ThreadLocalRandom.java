package java.util.concurrent;

import java.util.Random;

public final class ThreadLocalRandom extends Random {
  private static final ThreadLocalRandom SHARED = new ThreadLocalRandom();
  public static ThreadLocalRandom current() { return SHARED; }
}
