/** What every operation speaks: fields, settings, documents, results and progress. */
package io.sheaf.operation;
