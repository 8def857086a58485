package io.hopwarden.table;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cells of four bytes each: a float's bits, or, in the bits that no finite float uses, a missing
 * value or the number of a word. So a file is read once, before anyone knows its columns' types.
 */
public final class Column {
  static final int MISSING = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);

  /** Words beyond this many, as in a column of time stamps, are all one word. */
  static final int MAX_WORDS = 100_000;

  private static final int CHUNK_BITS = 12;
  private static final int CHUNK = 1 << CHUNK_BITS;

  private final String name;
  private final List<String> words = new ArrayList<>();
  private final Map<String, Integer> wordCells = new HashMap<>();
  private int[][] chunks = new int[1][];
  private int size;
  private int wordCount;
  private int missingCount;
  private @Nullable Categories categories;

  /** A column's distinct values in order of appearance, with "" for missing, and each row's. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Categories(List<String> names, int[] ofRow) {}

  Column(String name) {
    this.name = name;
  }

  static int cell(float number) {
    // Adding zero turns -0 into 0.
    return Float.isFinite(number) ? Float.floatToRawIntBits(number + 0f) : MISSING;
  }

  int cell(String word) {
    boolean fits = words.size() < MAX_WORDS || wordCells.containsKey(word);
    return wordCells.computeIfAbsent(
        fits ? word : "(other)",
        added -> {
          words.add(added);
          return MISSING + words.size();
        });
  }

  void add(int cell) {
    int chunk = size >>> CHUNK_BITS;
    int place = size++ & (CHUNK - 1);
    if (place == 0) {
      chunks = chunk < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunk);
      // The first starts small, since a table may have many columns and few rows.
      chunks[chunk] = new int[chunk == 0 ? 1 : CHUNK];
    } else if (place == chunks[chunk].length) {
      chunks[chunk] = Arrays.copyOf(chunks[chunk], 2 * place);
    }
    chunks[chunk][place] = cell;
    if (cell > MISSING) {
      wordCount++;
    } else if (cell == MISSING) {
      missingCount++;
    }
  }

  Column select(int[] rows) {
    var part = new Column(name);
    for (int row : rows) {
      part.add(at(row) > MISSING ? part.cell(text(row)) : at(row));
    }
    return part;
  }

  private int at(int row) {
    return chunks[row >>> CHUNK_BITS][row & (CHUNK - 1)];
  }

  public String name() {
    return name;
  }

  /** How many cells are neither numbers nor missing. */
  public int words() {
    return wordCount;
  }

  public int missing() {
    return missingCount;
  }

  /** Whether at least half of the cells that are present are numbers. */
  public boolean isNumeric() {
    return wordCount <= size - missingCount - wordCount;
  }

  /** Whether it held more distinct words than are kept apart. */
  public boolean overflowed() {
    return words.size() > MAX_WORDS;
  }

  /** NaN for a word or a missing value. */
  public float number(int row) {
    int cell = at(row);
    return cell < MISSING ? Float.intBitsToFloat(cell) : Float.NaN;
  }

  /** Empty for a missing value. */
  public String text(int row) {
    return spell(at(row));
  }

  String spell(int cell) {
    if (cell < MISSING) {
      var number = new BigDecimal(Float.toString(Float.intBitsToFloat(cell)));
      return number.stripTrailingZeros().toPlainString();
    }
    return cell == MISSING ? "" : words.get(cell - MISSING - 1);
  }

  boolean sameAt(int row, Column other) {
    return at(row) > MISSING ? text(row).equals(other.text(row)) : at(row) == other.at(row);
  }

  public boolean isConstant() {
    for (int row = 1; row < size; row++) {
      if (at(row) != at(0)) {
        return false;
      }
    }
    return true;
  }

  public synchronized Categories categories() {
    if (categories == null) {
      categories = categorise();
    }
    return categories;
  }

  private Categories categorise() {
    var names = new ArrayList<String>();
    var codes = new Int2IntOpenHashMap();
    int[] ofRow = new int[size];
    for (int row = 0; row < size; row++) {
      int cell = at(row);
      if (row > 0 && cell == at(row - 1)) {
        ofRow[row] = ofRow[row - 1];
        continue;
      }
      ofRow[row] = codes.getOrDefault(cell, names.size());
      if (ofRow[row] == names.size()) {
        codes.put(cell, names.size());
        names.add(spell(cell));
      }
    }
    return new Categories(names, ofRow);
  }

  /** Folds each row's cell into that row's hash. Equal cells hash alike in any table. */
  public void hashInto(long[] hashes) {
    long[] ofWord = new long[words.size() + 1];
    for (int word = 0; word < words.size(); word++) {
      String text = words.get(word);
      // A number hashes as one even in a column that was read verbatim.
      float number = Numerals.POINT.plain(text.toCharArray(), 0, text.length());
      ofWord[word + 1] =
          Float.isNaN(number) ? text.chars().asLongStream().reduce(0, Column::mix) : cell(number);
    }
    ofWord[0] = MISSING;
    for (int from = 0; from < size; from += CHUNK) {
      hashChunk(from, ofWord, hashes);
    }
  }

  private void hashChunk(int from, long[] ofWord, long[] hashes) {
    int[] cells = chunks[from >>> CHUNK_BITS];
    for (int i = 0, count = Math.min(CHUNK, size - from); i < count; i++) {
      int cell = cells[i];
      hashes[from + i] = mix(hashes[from + i], cell < MISSING ? cell : ofWord[cell - MISSING]);
    }
  }

  private static long mix(long hash, long value) {
    long product = (hash + value + 1) * 0x9e3779b97f4a7c15L;
    return product ^ (product >>> 29);
  }
}
