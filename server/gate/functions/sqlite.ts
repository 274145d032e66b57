export const SQLITE = {
  functions: `
    total percentile iif typeof printf quote unicode unistr likely unlikely likelihood
    julianday strftime unixepoch timediff local_time
    json jsonb json_quote json_insert json_replace json_set json_remove json_patch json_pretty
    json_group_array json_group_object json_error_position jsonb_array jsonb_object jsonb_extract
    jsonb_group_array jsonb_group_object`,
  tableFunctions: 'json_each json_tree jsonb_each jsonb_tree',
};
