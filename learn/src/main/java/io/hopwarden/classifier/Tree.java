package io.hopwarden.classifier;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Grows regression trees on histograms, best leaf first (Ke et al., "LightGBM").
 *
 * <p>A tree is three numbers a node: an input, a cut, and the place of the left child, which the
 * right child follows. A leaf has input 0, and its value in place of the cut.
 */
final class Tree {
  private static final int NODE = 3;
  private static final int LEAVES = 31;
  private static final double RATE = 0.1;

  /** Without this, leaves of very rare classes diverge. */
  private static final double RIDGE = 1;

  /** A split tries this share of the inputs, so that no one of them carries the whole model. */
  private static final double SHARE_TRIED = 0.5;

  private static final double MIN_CURVATURE = 1e-3;
  private static final double MIN_GAIN = 1e-5;

  /** A histogram holds, for each bin, the sums of slopes, curvatures and copies of rows. */
  private static final int SUMS = 3;

  private final SplittableRandom random;
  private final Binned data;
  private final float[] copies;
  private final double[] slope;
  private final double[] curvature;
  private final double minCopies;
  private final int[] rows;
  private final int[] spare;
  private final Deque<double[]> unused = new ArrayDeque<>();

  private static final class Leaf {
    final int node;
    final int from;
    final int to;
    final double[] histogram;
    double gain;
    int input;
    int bin;

    Leaf(int node, int from, int to, double[] histogram) {
      this.node = node;
      this.from = from;
      this.to = to;
      this.histogram = histogram;
    }
  }

  Tree(Binned data, float[] copies, double[] slope, double[] curvature, long seed) {
    random = new SplittableRandom(seed);
    this.data = data;
    this.copies = copies;
    this.slope = slope;
    this.curvature = curvature;
    double total = 0;
    for (float count : copies) {
      total += count;
    }
    minCopies = Math.max(1, Math.min(20, total / 20));
    rows = new int[copies.length];
    spare = new int[copies.length];
  }

  static float value(float[] tree, float[] inputs) {
    int node = 0;
    while (tree[node] != 0) {
      node = (int) tree[node + 2] + (inputs[(int) tree[node]] <= tree[node + 1] ? 0 : NODE);
    }
    return tree[node + 1];
  }

  /** Whether every walk ends at a leaf, since children lie after their parent. */
  static boolean isSound(float[] tree, int inputs) {
    boolean sound = tree.length > 0 && tree.length % NODE == 0;
    for (int node = 0; sound && node < tree.length; node += NODE) {
      int left = (int) tree[node + 2];
      boolean splits = tree[node] >= 1 && tree[node] < inputs;
      sound =
          tree[node] == 0
              || (splits && left > node && left < tree.length - NODE && left % NODE == 0);
    }
    return sound;
  }

  /** Fits a tree to the present derivatives, and adds its values to the rows' outputs. */
  float[] grow(double[] outputs) {
    Arrays.setAll(rows, row -> row);
    float[] tree = new float[NODE * (2 * LEAVES - 1)];
    List<Leaf> leaves = new ArrayList<>();
    leaves.add(leaf(0, 0, rows.length, histogram(0, rows.length)));
    int size = NODE;
    while (leaves.size() < LEAVES) {
      Leaf best = leaves.stream().max(Comparator.comparingDouble(leaf -> leaf.gain)).orElseThrow();
      if (best.gain < MIN_GAIN) {
        break;
      }
      tree[best.node] = best.input;
      tree[best.node + 1] = data.bins[best.input].cuts[best.bin];
      tree[best.node + 2] = size;
      leaves.remove(best);
      int middle = partition(best);
      // Only the smaller child is counted; the other is what remains of the parent.
      boolean left = middle - best.from < best.to - middle;
      double[] smaller = left ? histogram(best.from, middle) : histogram(middle, best.to);
      subtract(best.histogram, smaller);
      leaves.add(leaf(size, best.from, middle, left ? smaller : best.histogram));
      leaves.add(leaf(size + NODE, middle, best.to, left ? best.histogram : smaller));
      size += 2 * NODE;
    }
    for (Leaf leaf : leaves) {
      float value = (float) (-RATE * leaf.histogram[0] / (leaf.histogram[1] + RIDGE));
      tree[leaf.node + 1] = value;
      for (int i = leaf.from; i < leaf.to; i++) {
        outputs[rows[i]] += value;
      }
      unused.push(leaf.histogram);
    }
    return Arrays.copyOf(tree, size);
  }

  private static void subtract(double[] whole, double[] part) {
    for (int i = 0; i < whole.length; i++) {
      whole[i] -= part[i];
    }
  }

  private int partition(Leaf leaf) {
    byte[] bins = data.byInput[leaf.input];
    int left = leaf.from;
    int right = 0;
    for (int i = leaf.from; i < leaf.to; i++) {
      int row = rows[i];
      int goesRight = (leaf.bin - Byte.toUnsignedInt(bins[row])) >>> 31;
      rows[left] = row;
      spare[right] = row;
      left += 1 - goesRight;
      right += goesRight;
    }
    System.arraycopy(spare, 0, rows, left, right);
    return left;
  }

  /** The constant input has one bin, so a histogram starts with its totals. */
  private double[] histogram(int from, int to) {
    double[] sums = unused.isEmpty() ? new double[SUMS * data.offset[data.x.inputs]] : unused.pop();
    Arrays.fill(sums, 0);
    for (int i = from; i < to; i++) {
      count(rows[i], sums);
    }
    return sums;
  }

  private void count(int row, double[] sums) {
    double g = slope[row];
    double h = curvature[row];
    double n = copies[row];
    for (int e = data.x.start[row], end = data.x.start[row + 1]; e < end; e++) {
      int at = SUMS * data.place[e];
      sums[at] += g;
      sums[at + 1] += h;
      sums[at + 2] += n;
    }
  }

  private Leaf leaf(int node, int from, int to, double[] histogram) {
    var leaf = new Leaf(node, from, to, histogram);
    if (histogram[2] >= 2 * minCopies && histogram[1] >= 2 * MIN_CURVATURE) {
      search(leaf, SHARE_TRIED);
      if (leaf.gain < MIN_GAIN) {
        search(leaf, 1);
      }
    }
    return leaf;
  }

  private void search(Leaf leaf, double share) {
    for (int input = 1; input < data.x.inputs; input++) {
      if (random.nextDouble() < share) {
        // Zeros are not counted, so the side without them is summed from each end in turn.
        scan(leaf, input, 0, 1);
        scan(leaf, input, data.bins[input].count() - 1, -1);
      }
    }
  }

  /** The bin to cut after: halfway to the next that has rows, which leaves both sides a margin. */
  private int midGap(double[] sums, int input, int bin, int step) {
    int next = bin + step;
    while (next != data.zero[input] && sums[SUMS * (data.offset[input] + next) + 2] == 0) {
      next += step;
    }
    return (bin + next - 1) / 2;
  }

  private void scan(Leaf leaf, int input, int first, int step) {
    double[] sums = leaf.histogram;
    double unsplit = sums[0] * sums[0] / (sums[1] + RIDGE);
    double g = 0;
    double h = 0;
    double n = 0;
    for (int bin = first; bin != data.zero[input]; bin += step) {
      int at = SUMS * (data.offset[input] + bin);
      if (sums[at + 2] == 0) {
        continue;
      }
      g += sums[at];
      h += sums[at + 1];
      n += sums[at + 2];
      if (Math.min(n, sums[2] - n) >= minCopies && Math.min(h, sums[1] - h) >= MIN_CURVATURE) {
        double rest = sums[0] - g;
        double gain = g * g / (h + RIDGE) + rest * rest / (sums[1] - h + RIDGE) - unsplit;
        if (gain > leaf.gain) {
          leaf.gain = gain;
          leaf.input = input;
          leaf.bin = midGap(sums, input, bin, step);
        }
      }
    }
  }
}
