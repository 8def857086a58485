/**
 * Files to tables: CSV, TSV, ARFF and folders of call traces, as people save them. Decides nothing
 * about labels or features. Uses only the decompression and input errors of {@code capture}.
 */
package io.hopwarden.table;
