package java.util.concurrent.locks;

import java.util.LinkedList;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

public class ReentrantLock implements Lock {
  final Object guard; // Not the lock itself, on which a program may synchronize.
  Thread owner;
  private int holds;
  ReentrantLock(Object guard) { this.guard = guard; }
  public ReentrantLock() { this(new Object()); }
  public ReentrantLock(boolean fair) { this(); }
  boolean take() {
    if (owner != null && owner != Thread.currentThread()) return false;
    owner = Thread.currentThread();
    holds++;
    return true;
  }
  void give() {
    check();
    if (--holds == 0) owner = null;
  }
  private void check() {
    if (owner != Thread.currentThread()) throw new IllegalMonitorStateException();
  }
  public void lock() {
    synchronized (guard) {
      if (!take()) TimeUnit.awaitUninterruptibly(guard, this::take);
    }
  }
  public void lockInterruptibly() throws InterruptedException { tryLock(Long.MAX_VALUE, TimeUnit.DAYS); }
  public boolean tryLock() {
    synchronized (guard) { return take(); }
  }
  public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
    if (Thread.interrupted()) throw new InterruptedException();
    synchronized (guard) { return unit.await(guard, time, this::take); }
  }
  public void unlock() {
    synchronized (guard) {
      give();
      guard.notifyAll();
    }
  }
  public boolean isLocked() {
    synchronized (guard) { return owner != null; }
  }
  public boolean isHeldByCurrentThread() { return owner == Thread.currentThread(); }
  public int getHoldCount() { return isHeldByCurrentThread() ? holds : 0; }
  public Condition newCondition() {
    Queue<Thread> waiters = new LinkedList<>();
    return new Condition() {
      public boolean await(long time, TimeUnit unit) throws InterruptedException {
        synchronized (guard) {
          check();
          Thread self = owner;
          int held = holds;
          waiters.add(self);
          owner = null;
          holds = 0;
          guard.notifyAll();
          try {
            return unit.await(guard, time, () -> !waiters.contains(self));
          } finally {
            waiters.remove(self);
            lock();
            holds = held;
          }
        }
      }
      public void signal() {
        synchronized (guard) {
          check();
          waiters.poll();
        }
      }
      public void signalAll() {
        synchronized (guard) {
          check();
          waiters.clear();
        }
      }
    };
  }
}
