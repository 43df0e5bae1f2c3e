// The sparse gpu ops: blocking with default modes, then asynchronous with others.

func.func @blocking(
    %rows: index, %cols: index, %nnz: index, %height: index, %width: index,
    %pos: memref<?xi64>, %crd: memref<?xi32>, %values: memref<?xf32>,
    %dense: memref<?x?xf32>, %buffer: memref<?xi8>) {
  %x = gpu.create_dn_tensor %values, %cols : index into memref<?xf32>
  %y = gpu.create_dn_tensor %values, %rows : index into memref<?xf32>
  %p = gpu.create_dn_tensor %dense, %rows, %cols : index, index into memref<?x?xf32>
  %q = gpu.create_dn_tensor %dense, %cols, %rows : index, index into memref<?x?xf32>
  %coo = gpu.create_coo %rows, %cols, %nnz, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %aos = gpu.create_coo_aos %rows, %cols, %nnz, %crd, %values : memref<?xi32>, memref<?xf32>
  %csr = gpu.create_csr %rows, %cols, %nnz, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %csc = gpu.create_csc %rows, %cols, %nnz, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %bsr = gpu.create_bsr %rows, %cols, %nnz, %height, %width, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %pruned = gpu.create_2to4_spmat {PRUNE_AND_CHECK} %rows, %cols, %dense : memref<?x?xf32>
  %m, %n, %count = gpu.spmat_get_size %csc
  gpu.set_csr_pointers %csr, %pos, %crd, %values : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %mv = gpu.spmv_buffer_size %coo, %x, %y into f32
  gpu.spmv %coo, %x, %y, %buffer : memref<?xi8> into f64
  %mm = gpu.spmm_buffer_size %csr, %p, %q : index into f32
  gpu.spmm %csr, %p, %q, %buffer : memref<?xi8> into f32
  %dd = gpu.sddmm_buffer_size %p, %q, %bsr into f32
  gpu.sddmm %p, %q, %bsr, %buffer : memref<?xi8> into f32
  gpu.sddmm %p, %q{TRANSPOSE}, %csr, %buffer : memref<?xi8> into f64
  %descr = gpu.spgemm_create_descr
  %work = gpu.spgemm_work_estimation_or_compute {WORK_ESTIMATION}
      %csr, %csc, %aos, %descr, %mv, %buffer
      : f32 into memref<?xi8>
  gpu.spgemm_copy %csr, %csc, %aos, %descr : f32
  gpu.spgemm_destroy_descr %descr
  gpu.destroy_sp_mat %coo
  gpu.destroy_dn_tensor %x
  return
}

func.func @asynchronous(
    %rows: index, %cols: index, %nnz: index, %height: index, %width: index,
    %pos: memref<?xi64>, %crd: memref<?xi32>, %values: memref<?xf32>,
    %dense: memref<?x?xf32>, %buffer: memref<?xi8>, %t0: !gpu.async.token, %other: !gpu.async.token) {
  %x, %t1 = gpu.create_dn_tensor async [%t0, %other] %values, %cols : index into memref<?xf32>
  %y, %t2 = gpu.create_dn_tensor async [%t1] %values, %rows : index into memref<?xf32>
  %p, %t3 = gpu.create_dn_tensor async [%t2] %dense, %rows, %cols
      : index, index into memref<?x?xf32>
  %q, %t4 = gpu.create_dn_tensor async [%t3, %other] %dense, %cols, %rows
      : index, index into memref<?x?xf32>
  %coo, %t5 = gpu.create_coo async [%t4] %rows, %cols, %nnz, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %aos, %t6 = gpu.create_coo_aos async [%t5] %rows, %cols, %nnz, %crd, %values
      : memref<?xi32>, memref<?xf32>
  %csr, %t7 = gpu.create_csr async [%t6, %other] %rows, %cols, %nnz, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %csc, %t8 = gpu.create_csc async [%t7] %rows, %cols, %nnz, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %bsr, %t9 = gpu.create_bsr async [%t8] %rows, %cols, %nnz, %height, %width, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %pruned, %t10 = gpu.create_2to4_spmat async [%t9, %other] {PRUNE_ONLY} %rows, %cols, %dense
      : memref<?x?xf32>
  %m, %n, %count, %t11 = gpu.spmat_get_size async [%t10] %csc
  %t12 = gpu.set_csr_pointers async [%t11] %csr, %pos, %crd, %values
      : memref<?xi64>, memref<?xi32>, memref<?xf32>
  %mv, %t13 = gpu.spmv_buffer_size async [%t12, %other] %coo{TRANSPOSE}, %x, %y into f32
  %t14 = gpu.spmv async [%t13] %coo{CONJUGATE_TRANSPOSE}, %x, %y, %buffer : memref<?xi8> into f64
  %mm:3, %t15 = gpu.spmm_buffer_size async [%t14] %pruned{TRANSPOSE}, %p{CONJUGATE_TRANSPOSE}, %q
      : index, index, index into f16
  %t16 = gpu.spmm async [%t15, %other] %pruned{CONJUGATE_TRANSPOSE}, %p{TRANSPOSE}, %q, %buffer, %pos, %crd
      : memref<?xi8>, memref<?xi64>, memref<?xi32> into f16
  %dd, %t17 = gpu.sddmm_buffer_size async [%t16] %p{TRANSPOSE}, %q{CONJUGATE_TRANSPOSE}, %bsr into f32
  %t18 = gpu.sddmm async [%t17] %p{CONJUGATE_TRANSPOSE}, %q{TRANSPOSE}, %bsr, %buffer
      : memref<?xi8> into f32
  %t19 = gpu.sddmm async [%t18, %other] %p, %q{TRANSPOSE}, %csr, %buffer : memref<?xi8> into f64
  %descr, %t20 = gpu.spgemm_create_descr async [%t19]
  %work, %t21 = gpu.spgemm_work_estimation_or_compute async [%t20] {COMPUTE}
      %csr{TRANSPOSE}, %csc{CONJUGATE_TRANSPOSE}, %aos, %descr, %mv, %buffer
      : f32 into memref<?xi8>
  %t22 = gpu.spgemm_copy async [%t21, %other] %csr{CONJUGATE_TRANSPOSE}, %csc{TRANSPOSE}, %aos, %descr
      : f32
  %t23 = gpu.spgemm_destroy_descr async [%t22] %descr
  %t24 = gpu.destroy_sp_mat async [%t23] %coo
  %t25 = gpu.destroy_dn_tensor async [%t24, %other] %x
  return
}
