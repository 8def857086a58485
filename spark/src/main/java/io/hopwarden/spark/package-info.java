/**
 * A {@link io.hopwarden.compare.Cluster} on Apache Spark. It only carries jobs and results: Spark
 * places and retries the tasks, and the commands are those of the local run.
 */
package io.hopwarden.spark;
