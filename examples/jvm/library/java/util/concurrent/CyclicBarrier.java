package java.util.concurrent;

public class CyclicBarrier {
  private final int parties;
  private final Runnable action;
  private int waiting, round;
  private boolean broken;
  public CyclicBarrier(int parties) { this(parties, null); }
  public CyclicBarrier(int parties, Runnable action) {
    this.parties = parties;
    this.action = action;
  }
  public int getParties() { return parties; }
  public synchronized int getNumberWaiting() { return waiting; }
  public synchronized boolean isBroken() { return broken; }
  public synchronized int await() throws InterruptedException, BrokenBarrierException {
    int mine = round, missing = parties - ++waiting;
    try {
      if (missing == 0 && !broken) {
        if (action != null) action.run();
        waiting = 0;
        round++;
      }
      while (round == mine && !broken) wait();
    } finally {
      broken |= round == mine;
      notifyAll();
    }
    if (round == mine) throw new BrokenBarrierException();
    return missing;
  }
}
